/* The Endless Cave's figures: beacons and crystals, and its buttons: the sparks, the compass, the
 * way back to the lamp, and the door of the room. */
#pragma once

#include "mc-journey.h"

#include <gtk/gtk.h>

#define MC_TYPE_CAVE_BAR (mc_cave_bar_get_type ())
G_DECLARE_FINAL_TYPE (McCaveBar, mc_cave_bar, MC, CAVE_BAR, GtkBox)

/* Shows the figures as they are now. */
void mc_cave_bar_show (McCaveBar *self, McJourney *journey);

/* Returns: (transfer none) */
GtkMenuButton *mc_cave_bar_get_spark_button (McCaveBar *self);
