#include "mc-upload.h"

#include "mc-brush.h"

#ifdef GDK_WINDOWING_X11
#include <cairo-xlib.h>
#include <gdk/x11/gdkx.h>
#endif

/* Cairo keeps smaller images out of the pool. */
#define KEEPER_SIDE 64

void
mc_upload_pool_release (McUploadPool *self)
{
  g_clear_pointer (&self->keeper, cairo_surface_destroy);
  self->n_pixels = 0;
}

void
mc_upload_pool_keep (McUploadPool *self, GtkWidget *widget)
{
#ifdef GDK_WINDOWING_X11
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));
  const int scale = gdk_surface_get_scale_factor (surface);
  const int width = scale * gdk_surface_get_width (surface);
  const int height = scale * gdk_surface_get_height (surface);

  if (!GDK_IS_X11_SURFACE (surface) || width * height <= self->n_pixels)
    return;
  mc_upload_pool_release (self);

  Display *display = gdk_x11_display_get_xdisplay (gdk_surface_get_display (surface));
  g_autoptr (cairo_surface_t) root = cairo_xlib_surface_create (
      display, DefaultRootWindow (display), DefaultVisual (display, DefaultScreen (display)), 1, 1);
  /* The first image decides how large the pool is, and the second lands beside it. */
  cairo_surface_t *frame =
      cairo_surface_create_similar_image (root, CAIRO_FORMAT_RGB24, width, height);

  self->keeper =
      cairo_surface_create_similar_image (root, CAIRO_FORMAT_RGB24, KEEPER_SIDE, KEEPER_SIDE);
  self->n_pixels = width * height;
  cairo_surface_destroy (frame);
#endif
}
