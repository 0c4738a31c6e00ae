/* How good a Spectrum puzzle is. */
#pragma once

#include "mc-spectrum-puzzle.h"

/* Whether serving the goals one by one, in some order and each in a cheapest way, may lead to the
 * solution. */
gboolean mc_spectrum_is_won_goal_by_goal (const McSpectrumPuzzle *puzzle);

/* Returns: more than 0, and the more the better the solution uses the cave. */
int mc_spectrum_rate (McSpectrumPuzzle *puzzle);
