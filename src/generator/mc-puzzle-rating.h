/* Whether a fresh puzzle is worth playing.
 *
 * A cave here holds none of the player's mirrors, and a beam is that of its best solution. */
#pragma once

#include "mc-beam.h"

/* Returns: a positive score, the higher the more @beam spreads and the more it leaves to choose. */
int mc_puzzle_rate (const McGrid *cave, const McBeam *beam);

/* Returns: whether the rock shows where most mirrors of @beam go, or turning only at the rock wins
 * with up to @max_mirrors. */
gboolean mc_puzzle_is_obvious (const McGrid *cave, const McBeam *beam, int max_mirrors);
