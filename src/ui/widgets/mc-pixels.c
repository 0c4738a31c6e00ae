#include "mc-pixels.h"

#include "mc-drawing-helpers.h"

typedef struct
{
  GtkWidget *widget;
  void (*changed) (GtkWidget *widget);
  McPixels pixels;
} Watch;

typedef struct
{
  GtkDrawingAreaDrawFunc draw;
  gpointer data;
} ImageFunc;

static GdkSurface *
surface_of (GtkWidget *widget)
{
  return gtk_native_get_surface (gtk_widget_get_native (widget));
}

/* Surfaces have the property from GTK 4.12. */
double
mc_widget_get_scale (GtkWidget *widget)
{
  double scale = gtk_widget_get_scale_factor (widget);

  if (gtk_widget_get_realized (widget)
      && g_object_class_find_property (G_OBJECT_GET_CLASS (surface_of (widget)), "scale") != NULL)
    g_object_get (surface_of (widget), "scale", &scale, NULL);
  return scale;
}

McPixels
mc_widget_get_pixels (GtkWidget *widget)
{
  const double scale = mc_widget_get_scale (widget);
  GtkNative *native = gtk_widget_get_native (widget);
  double x = 0, y = 0;

  if (gtk_widget_get_realized (widget))
    {
      gtk_native_get_surface_transform (native, &x, &y);

      const McVector frame = { x, y };
      gtk_widget_translate_coordinates (widget, GTK_WIDGET (native), 0, 0, &x, &y);
      x += frame.x;
      y += frame.y;
    }

  const double left = round (x * scale), top = round (y * scale);
  return (McPixels){ scale,
                     (int) (round ((x + gtk_widget_get_width (widget)) * scale) - left),
                     (int) (round ((y + gtk_widget_get_height (widget)) * scale) - top),
                     { (float) (left / scale - x), (float) (top / scale - y) } };
}

graphene_rect_t
mc_snapshot_count_pixels (GtkSnapshot *snapshot, GtkWidget *widget)
{
  const McPixels pixels = mc_widget_get_pixels (widget);
  const float pixel = (float) (1 / pixels.scale);

  gtk_snapshot_translate (snapshot, &pixels.corner);
  gtk_snapshot_scale (snapshot, pixel, pixel);
  return GRAPHENE_RECT_INIT (0, 0, pixels.width, pixels.height);
}

static void
check_pixels (Watch *watch)
{
  const McPixels old = watch->pixels, fresh = mc_widget_get_pixels (watch->widget);

  /* A widget that is hidden, or not yet laid out, has no place. */
  if (gtk_widget_get_width (watch->widget) == 0)
    return;
  watch->pixels = fresh;
  if (fresh.scale != old.scale || fresh.width != old.width || fresh.height != old.height
      || !graphene_point_equal (&fresh.corner, &old.corner))
    watch->changed (watch->widget);
}

static void
begin_watch (GtkWidget *widget, Watch *watch)
{
  g_signal_connect_swapped (surface_of (widget), "notify", G_CALLBACK (check_pixels), watch);
  g_signal_connect_data (gtk_widget_get_frame_clock (widget), "layout", G_CALLBACK (check_pixels),
                         watch, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

static void
end_watch (GtkWidget *widget, Watch *watch)
{
  g_signal_handlers_disconnect_by_data (surface_of (widget), watch);
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (widget), watch);
  watch->pixels = (McPixels){ 0 };
}

void
mc_widget_watch_pixels (GtkWidget *widget, void (*changed) (GtkWidget *widget))
{
  Watch *watch = g_memdup2 (&(Watch){ widget, changed }, sizeof *watch);

  g_object_set_data_full (G_OBJECT (widget), "mc-pixels-watch", watch, g_free);
  g_signal_connect (widget, "realize", G_CALLBACK (begin_watch), watch);
  g_signal_connect (widget, "unrealize", G_CALLBACK (end_watch), watch);
}

static void
draw_image (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const ImageFunc *func = data;
  const double scale = mc_widget_get_scale (GTK_WIDGET (area));
  g_autoptr (cairo_surface_t) image = mc_image_new (width, height, scale);
  cairo_t *painter = cairo_create (image);

  func->draw (area, painter, width, height, func->data);
  cairo_destroy (painter);
  cairo_set_source_surface (cr, image, 0, 0);
  /* Between two device pixels, this takes the nearer instead of blurring across both. */
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
}

static void
redraw_with_scale (GtkWidget *widget)
{
  g_signal_connect_object (surface_of (widget), "notify::scale", G_CALLBACK (gtk_widget_queue_draw),
                           widget, G_CONNECT_SWAPPED);
}

void
mc_drawing_area_set_image_func (GtkDrawingArea *area, GtkDrawingAreaDrawFunc draw, gpointer data)
{
  gtk_drawing_area_set_draw_func (
      area, draw_image, g_memdup2 (&(ImageFunc){ draw, data }, sizeof (ImageFunc)), g_free);
  g_signal_connect (area, "realize", G_CALLBACK (redraw_with_scale), NULL);
}
