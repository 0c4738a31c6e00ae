#include "mc-tally.h"

#define FIRST_GLOW 3

/* The crystals that each step of the glow takes. */
static const int glow_steps[] = { 1, 3, 6, 10, 16, 24, 35, 50 };

void
mc_tally_add_beacon (McTally *self, McChunkId id)
{
  self->beacons++;
  self->farthest = MAX (self->farthest, mc_chunk_id_distance (id, MC_HOME));
}

int
mc_tally_pouch (const McTally *self)
{
  return MIN (MC_FIRST_POUCH + self->halls, MC_MAX_POUCH);
}

static int
steps_reached (const McTally *self)
{
  int steps = 0;

  while (steps < (int) G_N_ELEMENTS (glow_steps) && self->crystals >= glow_steps[steps])
    steps++;
  return steps;
}

int
mc_tally_glow (const McTally *self)
{
  return FIRST_GLOW + steps_reached (self);
}

int
mc_tally_crystals_to_next_glow (const McTally *self)
{
  const int steps = steps_reached (self);

  return steps == G_N_ELEMENTS (glow_steps) ? 0 : glow_steps[steps] - self->crystals;
}
