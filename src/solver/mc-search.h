/* Depth-first search for solutions with a given number of mirrors: first a route to the target,
 * then rings. It skips the branches that the bounds rule out. */
#pragma once

#include "mc-bounds.h"
#include "mc-solver.h"

typedef struct
{
  const McRunGraph *graph;
  McBounds *bounds; /* (nullable): needed only with crystals */
  int n_mirrors;    /* no fewer can win */
  int max_solutions;
  gint64 patience; /* give up when the work done reaches this */
} McSearchTask;

typedef enum
{
  MC_SEARCH_FOUND,
  MC_SEARCH_NEEDS_MORE, /* more mirrors might win */
  MC_SEARCH_HOPELESS,
  MC_SEARCH_GAVE_UP, /* `patience` was reached, or the work has stopped */
} McSearchResult;

/* If it finds solutions, it sets `min_mirrors`, `n_solutions` and `mirrors` of @verdict. If it
 * gives up after some, it sets `best_win`. */
McSearchResult mc_search (const McSearchTask *task, McVerdict *verdict, McWorkLimit *work);
