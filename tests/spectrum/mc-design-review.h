/* Measures what makes a level of the Spectrum a good puzzle. */
#pragma once

#include "mc-level.h"

typedef struct
{
  int par, n_solutions;    /* both 0 if it cannot be won */
  int n_unused;            /* pieces that the best light misses, and bats that forbid nothing */
  gboolean has_idle_stock; /* a kind other than mirrors that the best solution does not need */
  gboolean falls_to_greed; /* serving the goals one by one, each the cheapest way, can reach par */
  gboolean has_clumsier_win; /* that lacks a piece of the best one */
  gboolean is_placeable;     /* piece by piece, on floor that has been seen */
} McDesignReview;

McDesignReview mc_design_review (const McLevel *level);
