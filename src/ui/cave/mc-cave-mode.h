/* Plugs a journey into a play view: the cave beyond the window, glimmers, hints to a picked beacon,
 * travel by a click, and the news of what has been achieved. */
#pragma once

#include "mc-journey.h"
#include "mc-play-view.h"

#define MC_TYPE_CAVE_MODE (mc_cave_mode_get_type ())
G_DECLARE_FINAL_TYPE (McCaveMode, mc_cave_mode, MC, CAVE_MODE, GObject)

/* The mode lives as long as @view, and keeps @journey open till then. Returns: (transfer none) */
McCaveMode *mc_cave_mode_attach (McPlayView *view, McJourney *journey);

/* Moves the lamp to the lit beacon at @at, but asks first if the player's work would be undone. */
void mc_cave_mode_travel (McCaveMode *self, McPoint at);
