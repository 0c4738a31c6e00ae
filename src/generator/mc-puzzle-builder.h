/* Places the pieces of a puzzle with a single beam in an empty cave. */
#pragma once

#include "mc-puzzle.h"

typedef struct
{
  int n_mirrors; /* that the one best solution needs */
  int n_fixed_mirrors;
  int n_crystals;      /* that each cost a detour */
  int n_more_crystals; /* at most; they stop other solutions, in place of rock */
  gboolean has_portals;
  gboolean needs_thought;
  gboolean defeats_greed; /* going for the nearest crystal loses */
  gboolean is_cramped;    /* no room for boulders, or for the target to stand against the rock */
  gboolean is_solution_first; /* built as a Spectrum puzzle is, which finds more in little room */
} McPuzzleSpec;

/* Adds the lamp, the target and the pieces of @spec, all of which the solution uses, and rock that
 * blocks other solutions. Returns: FALSE if it failed, which leaves @puzzle unusable. */
gboolean mc_puzzle_build (McPuzzle *puzzle, const McPuzzleSpec *spec);

/* Whether @puzzle defeats the thoughtless players that @data, a McPuzzleSpec, asks it to. */
gboolean mc_puzzle_takes_thought (McPuzzle *puzzle, gconstpointer data);
