/* A grid as the solver sees it: floor cells, joined by the runs that light makes between them.
 *
 * A run leaves a floor cell in one direction and goes through whatever is not floor. Runs that
 * follow each other with no mirror placed form a track. */
#pragma once

#include "mc-level.h"
#include "mc-reach.h"

/* Values of `next` that are not a run. */
#define MC_RUN_LOST (-1)
#define MC_RUN_WINS (-2)

typedef guint16 McCrystals; /* a bit for each */

typedef struct
{
  int n_floors;
  McPoint *floors;

  /* Run 4 × floor + direction leaves that floor cell. The last run, `start`, leaves the lamp. */
  int n_runs, start;
  int winner;    /* the one run that ends in the target, or MC_RUN_LOST */
  int *next;     /* the run that goes straight on from the floor cell where this one ends */
  int *previous; /* the reverse of `next` */
  McCrystals *lit;
  int *turns; /* the fewest from here to the target, whatever the crystals */

  int n_crystals;
  McPoint crystals[MC_LEVEL_MAX_CRYSTALS];

  /* Another target or lamp lets light by in one direction only. */
  gboolean has_one_way;
} McRunGraph;

/* @grid has a lamp and, if @needs_crystals, no more of them than a level may.
 * Returns: (transfer full) */
McRunGraph *mc_run_graph_new (const McGrid *grid, McPoint target, gboolean needs_crystals);
void mc_run_graph_free (McRunGraph *self);

static inline int
mc_run_floor (int run)
{
  return run >> 2;
}

/* The run that replaces @run when a mirror stands on the floor cell that it leaves. */
static inline int
mc_run_reflect (int run, McSlant slant)
{
  return run ^ (int) mc_direction_reflect (0, slant);
}

/* The run that leaves the same floor cell the opposite way. */
static inline int
mc_run_opposite (int run)
{
  return run ^ (int) mc_direction_opposite (0);
}

static inline McCrystals
mc_run_graph_all_crystals (const McRunGraph *self)
{
  return (McCrystals) ((1U << self->n_crystals) - 1);
}

/* Returns: (transfer full): for each run, the fewest turns that bring the lamp's light to it. */
int *mc_run_graph_turns_from_lamp (const McRunGraph *self);

/* Sets @reached to 1 for each cell of @grid that @run enters. */
void mc_run_graph_mark_run (const McRunGraph *self, const McGrid *grid, int run, guint8 *reached);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McRunGraph, mc_run_graph_free)
