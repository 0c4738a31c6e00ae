/* Where a widget lies on the screen's own pixels. At a scale such as 125 % its edges fall between
 * them, and a picture is sharp only if it is painted at that scale and copied pixel for pixel. */
#pragma once

#include <gtk/gtk.h>

/* The device pixels that a widget covers for the most part. */
typedef struct
{
  double scale; /* device pixels to one of the widget's */
  int width, height;
  graphene_point_t corner; /* of the first, in the widget's pixels */
} McPixels;

/* Unlike GTK's scale factor, this is not rounded up. */
double mc_widget_get_scale (GtkWidget *widget);
McPixels mc_widget_get_pixels (GtkWidget *widget);

/* Makes @snapshot count those pixels. Returns: all of them. */
graphene_rect_t mc_snapshot_count_pixels (GtkSnapshot *snapshot, GtkWidget *widget);

/* Calls @changed before the next frame whenever mc_widget_get_pixels() has a new answer. GTK tells
 * a widget neither that it has moved nor that 125 % has become 150 %. */
void mc_widget_watch_pixels (GtkWidget *widget, void (*changed) (GtkWidget *widget));

/* Like gtk_drawing_area_set_draw_func(), but @draw paints an image at the screen's scale. That
 * stays sharp wherever @area moves, and is quick to repeat. */
void mc_drawing_area_set_image_func (GtkDrawingArea *area, GtkDrawingAreaDrawFunc draw,
                                     gpointer data);
