/* Plugs a journey into a play view: the cave round the attempt, glimmers, hints, sparks, travel by
 * a click, the rooms, and the news of what has been achieved.
 *
 * Signal "source-lit" (no arguments): the first win at the Source has been shown. */
#pragma once

#include "mc-play-view.h"
#include "mc-sparks.h"

#define MC_TYPE_CAVE_MODE (mc_cave_mode_get_type ())
G_DECLARE_FINAL_TYPE (McCaveMode, mc_cave_mode, MC, CAVE_MODE, GObject)

/* The mode lives as long as @view, and keeps @journey open till then. Returns: (transfer none) */
McCaveMode *mc_cave_mode_attach (McPlayView *view, McJourney *journey);

/* Moves the lamp to the lit beacon at @at, but asks first if the player's work would be undone. */
void mc_cave_mode_travel (McCaveMode *self, McPoint at);

/* Enters the room or leaves it, or says why not. */
void mc_cave_mode_switch_room (McCaveMode *self);

void mc_cave_mode_use_sparks (McCaveMode *self, McSparkUse use);

/* Stops aiming a spark, or else leaves the room. Returns: FALSE if there is neither to do. */
gboolean mc_cave_mode_step_back (McCaveMode *self);
