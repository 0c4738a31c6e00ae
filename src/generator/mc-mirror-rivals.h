/* Rules out the other best solutions of a puzzle with a single beam. */
#pragma once

#include "mc-puzzle.h"

/* Makes solution @index of @verdict, which lists them all, the puzzle's, and blocks the others with
 * rock. Returns: FALSE if one cannot be blocked. */
gboolean mc_mirror_rivals_block (McPuzzle *puzzle, const McVerdict *verdict, int index);
