/* Runs the repair search, for levels that are more than one beam finding one target. */
#pragma once

#include "mc-solver.h"
#include "mc-work-limit.h"

/* Fills in @verdict, which starts as unsolvable. */
void mc_spectrum_solve (const McGrid *grid, const McSolveOptions *options, McVerdict *verdict,
                        McWorkLimit *work);

/* Looks for ever shorter wins until @work stops, and sets `best_win` of @verdict if it finds any.
 * It takes every kind of level. */
void mc_spectrum_guess (const McGrid *grid, const McSolveOptions *options, McVerdict *verdict,
                        McWorkLimit *work);
