#include "mc-world-totals.h"

#define FIRST_GLOW 5

/* The crystals that each step of the glow takes. */
static const int glow_steps[] = { 1, 3, 6, 10, 16, 24, 35, 50 };

McPrize
mc_prize_of (McRoomKind kind)
{
  static const McPrize prizes[] = {
    [MC_ROOM_PLAIN] = { 1, 0 },
    [MC_ROOM_HALL] = { 3, 3 },
    [MC_ROOM_VAULT] = { 4, 3 },
    [MC_ROOM_SOURCE] = { 0, 0 },
  };

  return prizes[kind];
}

void
mc_world_totals_add_beacon (McWorldTotals *self, McChunkId id)
{
  self->beacons++;
  self->farthest = MAX (self->farthest, mc_chunk_id_distance (id, MC_HOME));
}

void
mc_world_totals_add_hall (McWorldTotals *self, McCave cave, McChunkId id)
{
  self->halls++;
  self->tools |= 1 << mc_climate_of_chunk (cave, id);
}

void
mc_world_totals_add_room (McWorldTotals *self, McCave cave, McChunkId id)
{
  const McRoomKind kind = mc_room_plan_of (cave, id).kind;

  self->rooms++;
  self->crystals += mc_prize_of (kind).crystals;
  self->has_source |= kind == MC_ROOM_SOURCE;
  if (kind == MC_ROOM_HALL)
    mc_world_totals_add_hall (self, cave, id);
}

void
mc_world_totals_add_delta (McWorldTotals *self, McCave cave, const McDelta *delta)
{
  if (delta->lit && !mc_chunk_id_equal (delta->id, MC_HOME))
    mc_world_totals_add_beacon (self, delta->id);
  self->crystals += mc_cell_set_count (&delta->collected);
  if (delta->room >= MC_ROOM_SOLVED)
    mc_world_totals_add_room (self, cave, delta->id);
  else if (mc_delta_is_solved_hall (delta, cave))
    mc_world_totals_add_hall (self, cave, delta->id);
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

  while (steps < (int) G_N_ELEMENTS (glow_steps)
         && (self->has_source || self->crystals >= glow_steps[steps]))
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
