/* The light that a grid leaves behind when it moves on, which fades and does not just go out. */
#pragma once

#include "mc-visibility.h"

/* Starts as zeros. */
typedef struct
{
  McSeenArea *spots; /* (nullable): as they were when the grid moved */
  int fall;          /* of their shine since then */
} McAfterglow;

/* Takes @spots, which may be NULL for no afterglow. */
void mc_afterglow_set (McAfterglow *self, McSeenArea *spots);
void mc_afterglow_fade (McAfterglow *self, int fall);

/* Brightens the seen spots of @area that lie outside @grid. */
void mc_afterglow_add (const McAfterglow *self, const McGrid *grid, McSeenArea *area);
