/* Hints for light that is not a single beam, where a new piece may go anywhere on it. */
#pragma once

#include "mc-hint.h"
#include "mc-work-limit.h"

/* As mc_hint_find() or, for any light, mc_hint_find_towards_par(). The answer means nothing if
 * @work has stopped. */
McHint mc_branching_hint_find (const McGrid *grid, const McSolveOptions *options,
                               gboolean towards_par, McWorkLimit *work);
