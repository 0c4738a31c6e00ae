/* Where pieces can bring light, and with how few. Goals and bats are ignored. Safe in
 * threads. */
#pragma once

#include "mc-grid.h"

#define MC_UNREACHABLE G_MAXINT16

/* Sets @reached, a byte for each cell, to whether @stock can bring light there. That is exact for a
 * single beam. Otherwise it ignores that ways may hinder or help each other: each turn costs a
 * piece, and a door is open if light can reach its switch. */
void mc_reach_mark_cells (const McGrid *grid, McStock stock, guint8 *reached);

/* A way for light to come onto a floor cell, from the floor cell or the lamp before it. */
typedef struct
{
  McPoint at; /* MC_NOWHERE if that light never meets floor again */
  McDirection direction;
  int mirrors;            /* the fewest that send light this way, or MC_UNREACHABLE */
  gboolean is_last_floor; /* going straight on, the light meets no more floor */
} McApproach;

/* Returns: (transfer full): McApproach, in an order that depends only on where the floor is. */
GArray *mc_reach_list_approaches (const McGrid *grid);

/* Returns: (transfer full): for each cell, the fewest mirrors with which the beam goes straight
 * over it and on to the target, or MC_UNREACHABLE. @direct gets the fewest by any way. */
int *mc_reach_count_detours (const McGrid *grid, int *direct);
