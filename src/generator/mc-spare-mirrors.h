/* How many mirrors a puzzle with a single beam gives beyond its solution's. */
#pragma once

#include "mc-puzzle.h"

#define MC_MOST_SPARE_MIRRORS 2

/* Whether @n_spare mirrors allow a clumsier win and, if @defeats_greed, none by a
 * player who goes for the nearest crystal. */
gboolean mc_spare_mirrors_are_fair (McPuzzle *puzzle, int n_spare, gboolean defeats_greed);

/* Blocks greedy wins with a few cells of rock. Returns: the fewest spare mirrors that are then fair
 * against greed, or 0. */
int mc_spare_mirrors_make_room (McPuzzle *puzzle);
