/* The search for a single beam and one target, with the fewest mirrors first. */
#pragma once

#include "mc-solver.h"
#include "mc-work-limit.h"

/* Fills in @verdict, which starts as unsolvable with any budget.
 * Returns: FALSE, having done nothing, if the level is not of that kind. */
gboolean mc_single_beam_solve (const McGrid *grid, const McSolveOptions *options,
                               McVerdict *verdict, McWorkLimit *work);
