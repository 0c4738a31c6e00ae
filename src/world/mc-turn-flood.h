/* The fewest mirrors to one cell of the active window. A move may need eight pars within a frame,
 * and this is many times quicker than the solver, which must try each way of the lamp. */
#pragma once

#include "mc-cave-solver.h"

/* @stripped is as from mc_cave_solver_strip(). No crystal counts. */
McOpening mc_turn_flood_find (const McGrid *stripped, McGoal goal, int pouch);
