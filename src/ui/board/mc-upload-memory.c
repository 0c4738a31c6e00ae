#include "mc-upload-memory.h"

#include "mc-drawing-helpers.h"
#include "mc-pixels.h"

#ifdef HAVE_X11
#include <cairo-xlib.h>
#include <gdk/x11/gdkx.h>
#endif

/* Cairo shares no smaller image. */
#define KEEPER_SIDE 64
/* It takes eight times what it is asked for, so a window may grow so much before it needs more. */
#define GROWTH 2

/* Returns: (transfer full) (nullable) */
static cairo_surface_t *
keeper_new (GdkDisplay *display, int width, int height)
{
#ifdef HAVE_X11
  if (GDK_IS_X11_DISPLAY (display))
    {
      Display *server = gdk_x11_display_get_xdisplay (display);
      g_autoptr (cairo_surface_t) root = cairo_xlib_surface_create (
          server, DefaultRootWindow (server), DefaultVisual (server, DefaultScreen (server)), 1, 1);
      /* The keeper goes into the memory that Cairo has just taken for this. */
      cairo_surface_t *frame =
          cairo_surface_create_similar_image (root, CAIRO_FORMAT_ARGB32, width, height);
      cairo_surface_t *keeper =
          cairo_surface_create_similar_image (root, CAIRO_FORMAT_ARGB32, KEEPER_SIDE, KEEPER_SIDE);

      cairo_surface_destroy (frame);
      return keeper;
    }
#endif
  return NULL;
}

void
mc_upload_memory_keep (McUploadMemory *self, GtkWidget *widget)
{
  const McPixels pixels = mc_widget_get_pixels (widget);

  if (pixels.width * pixels.height <= self->n_pixels)
    return;
  mc_upload_memory_clear (self);
  self->keeper = keeper_new (gtk_widget_get_display (widget), pixels.width, pixels.height);
  self->n_pixels = GROWTH * pixels.width * pixels.height;
}

void
mc_upload_memory_clear (McUploadMemory *self)
{
  g_clear_pointer (&self->keeper, cairo_surface_destroy);
  self->n_pixels = 0;
}
