/* The map of a world: it pans and zooms, and lets the player choose a lit beacon.
 *
 * Arrows go from chunk to chunk, Enter or Space chooses, plus and minus zoom, Home returns to
 * the lamp, and F fits the whole journey.
 *
 * "beacon-chosen" (int x, int y)  A lit beacon, in cells from the active window's corner.
 * "pointed" (const char *text)    What the pointer or the keyboard has come to. */
#pragma once

#include "mc-journey.h"

#include <gtk/gtk.h>

#define MC_TYPE_MAP (mc_map_get_type ())
G_DECLARE_FINAL_TYPE (McMap, mc_map, MC, MAP, GtkWidget)

/* Shows @journey as it is now. */
void mc_map_show_journey (McMap *self, McJourney *journey);

void mc_map_zoom (McMap *self, int steps);
void mc_map_go_to_lamp (McMap *self);

/* Where the cell @at is drawn, in the widget's coordinates. */
graphene_point_t mc_map_locate (McMap *self, McPoint at);
