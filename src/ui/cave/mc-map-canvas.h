/* The picture of a world's map in a widget, with the view that it takes. McMap adds the input. */
#pragma once

#include "mc-map-view.h"

#include <gtk/gtk.h>

#define MC_TYPE_MAP_CANVAS (mc_map_canvas_get_type ())
G_DECLARE_FINAL_TYPE (McMapCanvas, mc_map_canvas, MC, MAP_CANVAS, GtkWidget)

/* Shows @journey as it is now: all of it, if it stays readable, and else round the lamp. */
void mc_map_canvas_show (McMapCanvas *self, McJourney *journey);

/* Both (transfer none). */
const McChart *mc_map_canvas_get_chart (McMapCanvas *self);
const McMapView *mc_map_canvas_get_view (McMapCanvas *self);

/* Brings every lit beacon and the compass's place into view. */
void mc_map_canvas_fit (McMapCanvas *self);

/* @middle is in cells, and @pivot in pixels. */
void mc_map_canvas_pan (McMapCanvas *self, McVector middle);
void mc_map_canvas_zoom (McMapCanvas *self, int steps, McVector pivot);

/* Rings the cell @at, or none for MC_NOWHERE. */
void mc_map_canvas_ring (McMapCanvas *self, McPoint at);

/* Whether nothing is left to paint. */
gboolean mc_map_canvas_is_complete (McMapCanvas *self);
