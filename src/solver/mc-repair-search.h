/* The search for levels that are more than one beam finding one target: it takes a flaw of the
 * layout, tries each repair, and goes on until none is left. */
#pragma once

#include "mc-solver.h"
#include "mc-work-limit.h"

/* Fills in @verdict, which starts as unsolvable. */
void mc_repair_search (const McGrid *grid, const McSolveOptions *options, McVerdict *verdict,
                       McWorkLimit *work);
