/* Solving with a limit that falls at the same point on every machine. Safe in threads. */
#pragma once

#include "mc-solver.h"

/* Like mc_solve(), but it times out after @max_steps. Adds the steps that it took to @n_steps.
 * Returns: (transfer full) */
McVerdict *mc_counted_solve (const McGrid *grid, const McSolveOptions *options, gint64 max_steps,
                             gint64 *n_steps);
