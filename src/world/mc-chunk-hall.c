/* The first generator's great halls. The crystals are strung along a hidden route from the beacon,
 * so the first pouch can light them all. No two share a row or a column, with each other or with
 * the beacon, so each one costs a mirror at least. */
#include "mc-chunk-builder.h"

#define RADIUS_IN_HALF_CELLS 15
#define CRYSTAL_SPACING 5
#define CRYSTAL_CHANCE 50 /* in percent, on each cell that may hold one */
#define PILLARS 16        /* in percent of the floor that no route needs */

typedef struct
{
  McRay crystals[MC_HALL_CRYSTALS];
  int n_crystals;
} Necklace;

static gboolean
is_in_line (McPoint a, McPoint b)
{
  return a.x == b.x || a.y == b.y;
}

static gboolean
is_close (McPoint a, McPoint b)
{
  return ABS (a.x - b.x) + ABS (a.y - b.y) < CRYSTAL_SPACING;
}

static gboolean
may_hold_crystal (const McChunkBuilder *builder, const Necklace *necklace, McPoint at)
{
  for (int i = 0; i < necklace->n_crystals; i++)
    if (is_in_line (at, necklace->crystals[i].at) || is_close (at, necklace->crystals[i].at))
      return FALSE;
  return !is_in_line (at, builder->chunk->beacon) && !builder->turning[mc_chunk_index (at)];
}

static gboolean
string_crystals (McChunkBuilder *builder, const McRoute *route, Necklace *necklace)
{
  necklace->n_crystals = 0;
  for (int i = 0; i < route->n_steps && necklace->n_crystals < MC_HALL_CRYSTALS; i++)
    if (!mc_route_turns_at (route, i) && may_hold_crystal (builder, necklace, route->steps[i].at)
        && mc_random_chance (&builder->dice, CRYSTAL_CHANCE))
      necklace->crystals[necklace->n_crystals++] = route->steps[i];
  return necklace->n_crystals == MC_HALL_CRYSTALS;
}

static gboolean
is_inside (McPoint at)
{
  const int dx = 2 * at.x + 1 - MC_CHUNK_SIDE, dy = 2 * at.y + 1 - MC_CHUNK_SIDE;

  return dx * dx + dy * dy < RADIUS_IN_HALF_CELLS * RADIUS_IN_HALF_CELLS;
}

void
mc_chunk_builder_build_hall (McChunkBuilder *self)
{
  McRoute route;
  Necklace necklace;

  do
    mc_route_wander (&route, self->chunk->beacon, &self->dice);
  while (!string_crystals (self, &route, &necklace));
  mc_chunk_builder_protect (self, &route);

  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    if (self->traffic[i] == 0)
      {
        const gboolean open =
            is_inside (mc_chunk_point (i)) && !mc_random_chance (&self->dice, PILLARS);
        mc_chunk_builder_put (self, mc_chunk_point (i), open ? MC_PIECE_FLOOR : MC_PIECE_WALL, 0);
      }
  for (int i = 0; i < MC_HALL_CRYSTALS; i++)
    mc_chunk_builder_put (self, necklace.crystals[i].at, MC_PIECE_CRYSTAL, 0);
  self->chunk->hall_finish = necklace.crystals[MC_HALL_CRYSTALS - 1];
}
