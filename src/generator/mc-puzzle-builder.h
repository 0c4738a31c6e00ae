/* Places the pieces of a puzzle in an empty cave. */
#pragma once

#include "mc-random.h"
#include "mc-solver.h"

typedef struct
{
  int n_mirrors; /* that the one best solution needs */
  int n_fixed_mirrors, n_crystals;
  gboolean has_portals;
  gboolean needs_thought;
  gboolean is_cramped; /* no room for boulders, or for the target to stand against the rock */
} McPuzzleSpec;

/* Adds the lamp, the target and the pieces of @spec, all of which the solution uses, and rock
 * that blocks other solutions. Adds its calls of the solver to @n_solves.
 * Returns: its score from mc_puzzle_rate(), or 0 if it failed, which leaves @cave unusable. */
int mc_puzzle_builder_set (McGrid *cave, const McPuzzleSpec *spec, McRandom *random, int *n_solves);
