/* How far the cells of a cave lie from a place, for a single beam and on foot. */
#pragma once

#include "mc-grid.h"
#include "mc-reach.h"

typedef enum
{
  MC_COUNT_MIRRORS,
  MC_COUNT_CELLS,
} McBeamMeasure;

/* Light leaves @from in each direction with the count that @first has for it, or MC_UNREACHABLE.
 * That a mirror may stand in the way of the light elsewhere is ignored.
 * Returns: (transfer full): at 4 × cell + direction, the least count with which it enters so. */
int *mc_distances_of_beam (const McGrid *cave, McBeamMeasure measure, McPoint from,
                           const int first[MC_N_DIRECTIONS]);

/* The same for light that leaves @from in one @direction. */
int *mc_distances_of_ray (const McGrid *cave, McBeamMeasure measure, McPoint from,
                          McDirection direction);

/* Returns: the least of the four @counts of @cell. */
static inline int
mc_distances_from_any_side (const int *counts, int cell)
{
  const int *sides = &counts[(gsize) MC_N_DIRECTIONS * cell];

  return MIN (MIN (sides[0], sides[1]), MIN (sides[2], sides[3]));
}

/* Returns: (transfer full): for each cell, the steps round the rock to the nearest open cell that
 * is not zero in @sources, or MC_UNREACHABLE. */
int *mc_distances_on_foot (const McGrid *cave, const guint8 *sources);
