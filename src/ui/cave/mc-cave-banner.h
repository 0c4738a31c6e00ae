/* The picture above the list of worlds: one beam through all three biomes. */
#pragma once

#include <gtk/gtk.h>

/* For mc_drawing_area_set_image_func(). */
void mc_cave_banner_draw (GtkDrawingArea *area, cairo_t *cr, int width, int height,
                          gpointer unused);
