#include "mc-world-totals.h"

#define FIRST_GLOW 3

/* The crystals that each step of the glow takes. */
static const int glow_steps[] = { 1, 3, 6, 10, 16, 24, 35, 50 };

void
mc_world_totals_add_beacon (McWorldTotals *self, McChunkId id)
{
  self->beacons++;
  self->farthest = MAX (self->farthest, mc_chunk_id_distance (id, MC_HOME));
}

int
mc_world_totals_pouch (const McWorldTotals *self)
{
  return MIN (MC_FIRST_POUCH + self->halls, MC_MAX_POUCH);
}

static int
steps_reached (const McWorldTotals *self)
{
  int steps = 0;

  while (steps < (int) G_N_ELEMENTS (glow_steps) && self->crystals >= glow_steps[steps])
    steps++;
  return steps;
}

int
mc_world_totals_glow (const McWorldTotals *self)
{
  return FIRST_GLOW + steps_reached (self);
}

int
mc_world_totals_crystals_to_next_glow (const McWorldTotals *self)
{
  const int steps = steps_reached (self);

  return steps == G_N_ELEMENTS (glow_steps) ? 0 : glow_steps[steps] - self->crystals;
}
