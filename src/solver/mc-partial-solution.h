/* The mirrors and paths of light that a search has placed so far, and the solutions it has
 * found.
 *
 * The search traces the beam as separate paths, called strands. Strand 0 goes from the lamp to
 * the target, and each later one is a ring (see mc-rings.h). A mirror of either slant on a cell
 * where two strands cross joins them into one. */
#pragma once

#include "mc-run-graph.h"
#include "mc-solver.h"

typedef struct
{
  guint8 has_mirror;
  guint8 slant; /* McSlant */
  guint8 n_crossings;
  guint8 is_ruled_out; /* as a place to join strands */
  gint16 strands[2];   /* that cross it */
  int leg;             /* the first to reach it; leg n starts at the n-th mirror placed */
} McFloorUse;

typedef struct
{
  const McRunGraph *graph;
  McFloorUse *floors;
  int *crossings; /* the run that leaves each, in the order that they were made */
  int n_crossings;

  int n_mirrors; /* in each solution */
  int n_solutions, max_solutions;
  GArray *solutions; /* of McPlacement */
  guint8 *is_joined; /* for each strand */
} McPartialSolution;

void mc_partial_solution_init (McPartialSolution *self, const McRunGraph *graph, int n_mirrors,
                               int max_solutions);
void mc_partial_solution_clear (McPartialSolution *self);

static inline void
mc_partial_solution_cross (McPartialSolution *self, int run, int strand, int leg)
{
  McFloorUse *floor = &self->floors[mc_run_floor (run)];

  if (floor->n_crossings == 0)
    floor->leg = leg;
  floor->strands[floor->n_crossings++] = (gint16) strand;
  self->crossings[self->n_crossings++] = run;
}

/* Takes back all but the first @n_crossings. */
static inline void
mc_partial_solution_uncross (McPartialSolution *self, int n_crossings)
{
  while (self->n_crossings > n_crossings)
    self->floors[mc_run_floor (self->crossings[--self->n_crossings])].n_crossings--;
}

/* Adds a solution for each way to join the @n_strands into one beam.
 * Returns: whether there is any. */
gboolean mc_partial_solution_join (McPartialSolution *self, int n_strands);

/* Lists where a new ring could cross the strands that cannot yet be joined to strand 0.
 * Returns: (transfer full): for each cell that only such a strand crosses, a run across it. */
GArray *mc_partial_solution_list_loose_ends (McPartialSolution *self, int n_strands);
