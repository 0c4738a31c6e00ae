/* Ways for a beam across one chunk. No two legs of a route share a row or a column, so none of its
 * mirrors stands in the way of another leg, and light can follow it from either end. */
#pragma once

#include "mc-noise.h"
#include "mc-terrain.h"

#define MC_ROUTE_MAX_STEPS ((MC_FIRST_POUCH + 1) * MC_CHUNK_SIDE)

typedef struct
{
  McRay steps[MC_ROUTE_MAX_STEPS]; /* every cell, with the direction on entering it */
  int n_steps;
} McRoute;

/* Draws one of the routes from @gate that arrive in @beacon the right way. One always exists.
 * Returns: FALSE if this draw ran out of room, as it may for a beacon near the edge. */
gboolean mc_route_from_gate (McRoute *self, McChunkGate gate, McRay beacon, McRandom *dice);

/* Draws a route that sets out from @start, turns MC_FIRST_POUCH times and ends anywhere. */
void mc_route_wander (McRoute *self, McPoint start, McRandom *dice);

/* Whether the route needs a mirror at step @index. */
static inline gboolean
mc_route_turns_at (const McRoute *self, int index)
{
  return index + 1 < self->n_steps
         && self->steps[index].direction != self->steps[index + 1].direction;
}
