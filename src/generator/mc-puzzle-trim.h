/* Keeps a cave from being much larger than its solution. */
#pragma once

#include "mc-puzzle.h"

#define MC_LEAST_LIT_PERCENT 60

/* Returns: how much of the cave the solution lights, fully or by half. It is the least of the
 * shares of all open cells, of the dry ones and of plain floor. */
int mc_puzzle_lit_percent (McPuzzle *puzzle);

/* Fills every chamber that has none of the solution's light. */
void mc_puzzle_fill_what_is_cut_off (McPuzzle *puzzle);

/* Fills dark cells with rock, the far corners first, and spares the decoys. That can make no new
 * solution. Returns: whether MC_LEAST_LIT_PERCENT is reached. */
gboolean mc_puzzle_trim (McPuzzle *puzzle);
