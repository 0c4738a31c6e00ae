/* What makes the biomes play differently. Each feature keeps to its biome and thins out towards the
 * border. A piece on a route never changes where the route leads. */
#include "mc-chunk-builder.h"

#define FADE_WIDTH 16 /* of the climate scale */

/* In percent. */
#define ICE_ON_FLOOR 7
#define ICE_ON_TURNS 20
#define GROWTH_BY_ROCK 55
#define LONE_GROWTH 1
#define SECOND_SINKHOLE 35

#define WATER_PERIOD 9
#define WATER_LEVEL 150
#define GROWTH_PERIOD 5
#define GROWTH_LEVEL 170

#define SINKHOLE_DRAWS 24
#define SINKHOLE_MIN_SPAN 7

/* How fully @at belongs to @biome, in percent. */
static int
strength (const McChunkBuilder *builder, McPoint at, McClimate biome)
{
  const int look = builder->chunk->cells[mc_chunk_index (at)].look;
  const int from_snow = ABS (look - MC_LOOK_FIRST_TEMPERATE);
  const int from_desert = ABS (look - MC_LOOK_FIRST_DESERT);
  const int from_border = MIN (from_snow, from_desert);

  return mc_climate_of_look (look) == biome ? MIN (100 * from_border / FADE_WIDTH, 100) : 0;
}

static gboolean
happens (McChunkBuilder *builder, McPoint at, McClimate biome, int percent)
{
  return mc_random_chance (&builder->dice, percent * strength (builder, at, biome) / 100);
}

static gboolean
is_by_beacon (const McChunkBuilder *builder, McPoint at)
{
  return ABS (at.x - builder->chunk->beacon.x) <= 1 && ABS (at.y - builder->chunk->beacon.y) <= 1;
}

gboolean
mc_chunk_builder_is_free_floor (const McChunkBuilder *self, McPoint at)
{
  return mc_chunk_builder_is_spare (self, at) && mc_chunk_builder_piece (self, at) == MC_PIECE_FLOOR
         && !is_by_beacon (self, at);
}

static int
count_beside (const McChunkBuilder *builder, McPoint at, McPiece piece)
{
  int count = 0;

  for (int side = 0; side < MC_N_DIRECTIONS; side++)
    count += mc_chunk_contains (mc_point_step (at, side))
             && mc_chunk_builder_piece (builder, mc_point_step (at, side)) == piece;
  return count;
}

/* An ice sheet on a turn that no other route passes saves the player a mirror. */
static void
freeze_a_turn (McChunkBuilder *builder, const McRoute *route)
{
  for (int i = 0; i < route->n_steps; i++)
    {
      const McRay step = route->steps[i];
      if (!mc_route_turns_at (route, i) || builder->traffic[mc_chunk_index (step.at)] > 1
          || !happens (builder, step.at, MC_CLIMATE_SNOW, ICE_ON_TURNS))
        continue;

      const gboolean is_slash =
          mc_direction_reflect (step.direction, MC_SLASH) == route->steps[i + 1].direction;
      mc_chunk_builder_put (builder, step.at, MC_PIECE_FIXED_MIRROR,
                            is_slash ? MC_SLASH : MC_BACKSLASH);
      return;
    }
}

/* Whether step @index is on a straight that belongs to @route alone, in the desert. */
static gboolean
may_sink (const McChunkBuilder *builder, const McRoute *route, int index)
{
  const McPoint at = route->steps[index].at;

  return builder->traffic[mc_chunk_index (at)] == 1 && !mc_route_turns_at (route, index)
         && mc_chunk_builder_piece (builder, at) == MC_PIECE_FLOOR
         && strength (builder, at, MC_CLIMATE_DESERT) > 0;
}

static void
sink (McChunkBuilder *builder, McPoint one, McPoint other, int pair)
{
  mc_chunk_builder_put (builder, one, MC_PIECE_PORTAL, pair);
  mc_chunk_builder_put (builder, other, MC_PIECE_PORTAL, pair);
}

/* Where @route was dug through rock, closes the tunnel again and lets the beam dive under it. */
static gboolean
dive_under_rock (McChunkBuilder *builder, const McRoute *route, int pair)
{
  for (int first = 0; first < route->n_steps; first++)
    {
      int last = first + 1;
      if (!may_sink (builder, route, first))
        continue;

      /* The beacon is on all four routes, so this stops there at the latest. */
      while (may_sink (builder, route, last) && may_sink (builder, route, last + 1)
             && builder->rock[mc_chunk_index (route->steps[last].at)] > 0)
        last++;
      if (last - first < 3)
        continue;

      for (int i = first + 1; i < last; i++)
        mc_chunk_builder_put (builder, route->steps[i].at, MC_PIECE_WALL, 0);
      sink (builder, route->steps[first].at, route->steps[last].at, pair);
      return TRUE;
    }
  return FALSE;
}

static gboolean
suits_sinkhole (McChunkBuilder *builder, McPoint at)
{
  return mc_chunk_builder_is_free_floor (builder, at)
         && count_beside (builder, at, MC_PIECE_FLOOR) >= 3
         && happens (builder, at, MC_CLIMATE_DESERT, 100);
}

/* A pair off the routes, which may make a short cut. */
static gboolean
scatter_sinkhole (McChunkBuilder *builder, int pair)
{
  McPoint first = MC_NOWHERE;

  for (int draw = 0; draw < SINKHOLE_DRAWS; draw++)
    {
      const McPoint at = mc_chunk_point (mc_random_between (&builder->dice, 0, MC_CHUNK_CELLS - 1));
      if (!suits_sinkhole (builder, at))
        continue;

      if (!mc_point_is_somewhere (first))
        first = at;
      else if (ABS (at.x - first.x) + ABS (at.y - first.y) >= SINKHOLE_MIN_SPAN)
        {
          sink (builder, first, at, pair);
          return TRUE;
        }
    }
  return FALSE;
}

static void
add_sinkholes (McChunkBuilder *builder)
{
  const int first_side = mc_random_between (&builder->dice, MC_UP, MC_LEFT);
  int n_pairs = 0;

  for (int i = 0; i < MC_N_DIRECTIONS && n_pairs == 0; i++)
    n_pairs +=
        dive_under_rock (builder, &builder->routes[(first_side + i) % MC_N_DIRECTIONS], n_pairs);
  if (n_pairs == 0 || mc_random_chance (&builder->dice, SECOND_SINKHOLE))
    scatter_sinkhole (builder, n_pairs);
}

static gboolean
is_flooded (const McChunkBuilder *builder, McPoint at)
{
  const int wetness = strength (builder, at, MC_CLIMATE_TEMPERATE);

  return wetness > 0 && !builder->turning[mc_chunk_index (at)] && !is_by_beacon (builder, at)
         && mc_noise (builder->cave.seed, MC_NOISE_WATER, mc_chunk_site (builder->id, at),
                      WATER_PERIOD)
                    * wetness
                > WATER_LEVEL * 100;
}

/* Growth comes in thickets along the walls. */
static gboolean
is_overgrown (McChunkBuilder *builder, McPoint at)
{
  const gboolean in_thicket = count_beside (builder, at, MC_PIECE_WALL) > 0
                              && mc_noise (builder->cave.seed, MC_NOISE_GROWTH,
                                           mc_chunk_site (builder->id, at), GROWTH_PERIOD)
                                     > GROWTH_LEVEL;

  return mc_random_chance (&builder->dice, in_thicket ? GROWTH_BY_ROCK : LONE_GROWTH);
}

static void
furnish_floor (McChunkBuilder *builder, McPoint at)
{
  if (is_flooded (builder, at))
    mc_chunk_builder_put (builder, at, MC_PIECE_WATER, 0);
  else if (!mc_chunk_builder_is_free_floor (builder, at))
    return;
  else if (is_overgrown (builder, at))
    mc_chunk_builder_put (builder, at, MC_PIECE_GROWTH, 0);
  else if (count_beside (builder, at, MC_PIECE_FLOOR) >= 3
           && count_beside (builder, at, MC_PIECE_FIXED_MIRROR) == 0
           && happens (builder, at, MC_CLIMATE_SNOW, ICE_ON_FLOOR))
    mc_chunk_builder_put (builder, at, MC_PIECE_FIXED_MIRROR,
                          mc_random_between (&builder->dice, MC_SLASH, MC_BACKSLASH));
}

void
mc_chunk_builder_furnish (McChunkBuilder *self)
{
  for (int side = 0; side < MC_N_DIRECTIONS; side++)
    freeze_a_turn (self, &self->routes[side]);
  add_sinkholes (self);
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    if (self->chunk->cells[i].piece == MC_PIECE_FLOOR)
      furnish_floor (self, mc_chunk_point (i));
}
