/* The order in which a single beam takes the crystals, held against how near they are. */
#pragma once

#include "mc-puzzle.h"

/* How near each cell is to light that leaves `from`. */
typedef struct
{
  const McGrid *cave;
  McPoint from;
  int *mirrors, *cells; /* from mc_distances_of_ray() */
  int *steps;           /* on foot */
} McNearness;

McNearness mc_nearness_measure (const McGrid *cave, McPoint from, McDirection direction);
void mc_nearness_clear (McNearness *self);

/* Whether @cell is nearer than @other by every measure: in mirrors, along the beam, on foot, in a
 * straight line, by rows and columns together, and by the larger of the two. */
gboolean mc_nearness_is_nearer (const McNearness *self, int cell, int other);

/* Whether @beam, that of a win, always goes on to a crystal that may count as the nearest, or comes
 * to them all by one cheapest way after another. */
gboolean mc_crystal_order_is_greedy (const McPuzzle *puzzle, const McBeam *beam);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (McNearness, mc_nearness_clear)
