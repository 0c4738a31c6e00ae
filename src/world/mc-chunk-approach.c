/* The last stretch to a beacon, so that not every hop ends in the same hook. */
#include "mc-chunk-builder.h"

#define DRESSED_BEACONS 60 /* in percent */
#define MOAT_RADIUS_SQUARED 11
#define SINKHOLE_DRAWS 24
#define SINKHOLE_MIN_SPAN 6
#define SINKHOLE_PAIR 2 /* after those that lie about the chunk */

static int
distance_squared (McPoint a, McPoint b)
{
  return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

/* Only the routes' own turns stay dry, as stepping stones. */
static void
dig_moat (McChunkBuilder *builder)
{
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    if (builder->chunk->cells[i].piece == MC_PIECE_FLOOR && !builder->turning[i]
        && mc_climate_of_look (builder->chunk->cells[i].look) == MC_CLIMATE_TEMPERATE
        && distance_squared (mc_chunk_point (i), builder->chunk->beacon) <= MOAT_RADIUS_SQUARED)
      mc_chunk_builder_put (builder, mc_chunk_point (i), MC_PIECE_WATER, 0);
}

static gboolean
is_floor_in (const McChunkBuilder *builder, McPoint at, McClimate biome)
{
  const McCell cell = builder->chunk->cells[mc_chunk_index (at)];

  return cell.piece == MC_PIECE_FLOOR && mc_climate_of_look (cell.look) == biome;
}

/* Returns: the first open cell in front of the beacon that no route needs, or MC_NOWHERE. */
static McPoint
find_mouth (const McChunkBuilder *builder, McClimate biome)
{
  const McRoute *route = &builder->routes[0];
  const McDirection back = mc_direction_opposite (route->steps[route->n_steps - 1].direction);
  McPoint at = builder->chunk->beacon;

  while (mc_chunk_contains (at) && !mc_chunk_builder_is_spare (builder, at))
    at = mc_point_step (at, back);
  return mc_chunk_contains (at) && is_floor_in (builder, at, biome) ? at : MC_NOWHERE;
}

static void
open_sinkhole (McChunkBuilder *builder, McPoint mouth)
{
  for (int draw = 0; draw < SINKHOLE_DRAWS; draw++)
    {
      const McPoint twin = mc_chunk_point (mc_random_below (&builder->dice, MC_CHUNK_CELLS));

      if (mc_chunk_builder_is_free_floor (builder, twin)
          && is_floor_in (builder, twin, MC_CLIMATE_DESERT)
          && distance_squared (twin, mouth) >= SINKHOLE_MIN_SPAN * SINKHOLE_MIN_SPAN)
        {
          mc_chunk_builder_put (builder, mouth, MC_PIECE_PORTAL, SINKHOLE_PAIR);
          mc_chunk_builder_put (builder, twin, MC_PIECE_PORTAL, SINKHOLE_PAIR);
          return;
        }
    }
}

void
mc_chunk_builder_dress_beacon (McChunkBuilder *self)
{
  const McClimate biome =
      mc_climate_of_look (self->chunk->cells[mc_chunk_index (self->chunk->beacon)].look);
  const McPoint mouth = find_mouth (self, biome);

  if (!mc_random_chance (&self->dice, DRESSED_BEACONS))
    return;
  if (biome == MC_CLIMATE_TEMPERATE)
    dig_moat (self);
  else if (mc_point_is_somewhere (mouth) && biome == MC_CLIMATE_DESERT)
    open_sinkhole (self, mouth);
  else if (mc_point_is_somewhere (mouth))
    mc_chunk_builder_put (self, mouth, MC_PIECE_FIXED_MIRROR, mc_random_below (&self->dice, 2));
}
