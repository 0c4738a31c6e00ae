/* A player who thinks only of the next goal, and whom a good puzzle therefore defeats. */
#pragma once

#include "mc-puzzle.h"

/* Whether serving the goals one by one, in some order and each with the fewest pieces, may lead to
 * the solution. The stock has no spare, so any other piece loses. */
gboolean mc_greedy_player_wins_by_goals (McPuzzle *puzzle);

/* The same for a player who does so with the crystals, and then finishes without a mistake. */
gboolean mc_greedy_player_wins_by_crystals (McPuzzle *puzzle);

/* The same with @n_spare mirrors more, which may pay for a wrong start. */
gboolean mc_greedy_player_wins_with_spares (const McPuzzle *puzzle, int n_spare);
