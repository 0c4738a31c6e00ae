/* The Endless Cave's figures: beacons, crystals, sparks, the farthest distance, the biome, and the
 * compass that points to the nearest great hall. */
#pragma once

#include "mc-journey.h"

#include <gtk/gtk.h>

#define MC_TYPE_CAVE_BAR (mc_cave_bar_get_type ())
G_DECLARE_FINAL_TYPE (McCaveBar, mc_cave_bar, MC, CAVE_BAR, GtkBox)

/* Shows the figures as they are now. */
void mc_cave_bar_show (McCaveBar *self, McJourney *journey);
