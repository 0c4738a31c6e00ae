/* Rules out other wins of a puzzle with a single beam. */
#pragma once

#include "mc-puzzle.h"

/* Makes solution @index of @verdict, which lists them all, the puzzle's, and blocks the others:
 * with crystals while the cave has fewer than @n_crystals and a greedy player still loses, and
 * otherwise with rock. Returns: FALSE if one cannot be blocked, or crystals are left over. */
gboolean mc_mirror_rivals_block (McPuzzle *puzzle, const McVerdict *verdict, int index,
                                 int n_crystals);

/* Puts rock on the floor cell of the @other beam, off the decoys and the beam as last traced, that
 * has most rock around it. Returns: FALSE if there is none. */
gboolean mc_mirror_rivals_block_with_rock (McPuzzle *puzzle, const McBeam *other);
