/* Rates a generated puzzle.
 *
 * @cave holds none of the player's mirrors, and @beam is that of its best solution. */
#pragma once

#include "mc-beam.h"

/* Returns: a positive score, higher for long straight stretches and for turns away from rock. */
int mc_puzzle_rate (const McGrid *cave, const McBeam *beam);

/* Returns: whether half the mirrors of @beam stand right before rock, or turning only at the rock
 * wins with up to @max_mirrors. */
gboolean mc_puzzle_is_obvious (const McGrid *cave, const McBeam *beam, int max_mirrors);
