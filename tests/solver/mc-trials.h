/* Small random grids, and plain enumeration to hold the solver against. */
#pragma once

#include "mc-beam.h"
#include "mc-random.h"
#include "mc-solver.h"

typedef struct
{
  int smallest_side, largest_side;
  int most_crystals;
  int n_extra_targets;
  int n_planted;       /* mirrors in a known way to win; 0 leaves winning to chance */
  gboolean is_classic; /* only rock, floor and fixed mirrors */
} McTrialKind;

/* Returns: (transfer full): a grid with no border wall. */
McGrid *mc_trial_grid (const McTrialKind *kind, McRandom *random);

/* Traces @grid into @beam. Returns: whether it does what @options asks. */
gboolean mc_trial_wins (const McGrid *grid, const McSolveOptions *options, McBeam *beam);

typedef void (*McTrialFunc) (const McGrid *grid, const McBeam *beam, int n_mirrors, gpointer data);

/* Calls @func once for each set of up to @max_mirrors mirrors that the beam all touches. It knows
 * nothing but mc_beam_trace(). */
void mc_trial_enumerate (const McGrid *grid, int max_mirrors, McTrialFunc func, gpointer data);

/* @quick, or fifty times as many in a thorough run. */
int mc_trial_rounds (int quick);
