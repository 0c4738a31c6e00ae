/* A player who needs no thought, and whom a good level therefore defeats. */
#pragma once

#include "mc-grid.h"

/* Whether @grid can be won with up to @max_mirrors mirrors of either slant, each put on the last
 * free floor cell before the beam stops. */
gboolean mc_wall_follower_wins (const McGrid *grid, int max_mirrors);
