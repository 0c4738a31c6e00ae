/* For callers in this library that solve many grids under one work limit. */
#pragma once

#include "mc-solver.h"
#include "mc-work-limit.h"

/* Like mc_solve(), with @work in place of the time-out and the cancellable. */
McVerdict *mc_solve_within (const McGrid *grid, const McSolveOptions *options, McWorkLimit *work);

/* Whether @at holds a goal or a bat that a win must satisfy. */
gboolean mc_solve_options_count (const McSolveOptions *self, const McGrid *grid, McPoint at);
