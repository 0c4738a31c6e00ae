/* Generates a chunk so that every neighbouring beacon can be lit from its own. A route joins the
 * beacon to the gate on each side, and the neighbour's route joins that gate to its own beacon. The
 * lamp turns four ways and light is reversible, so the beam can go out by one route and in by the
 * other. They lie in different chunks, which hold no other beacon, and their turns add up to the
 * pouch at most. */
#include "mc-chunk-builder.h"

#define ROUTE_DRAWS 10
#define ROCK_COST 5 /* of digging a cell, where crossing an open one costs 1 */
#define CHAMBER_DEPTH 520
#define CHAMBER_RADIUS_SQUARED 8
#define CRUMBLING_DEPTH 165

/* Thins the rock round the beacon, so that it stands in a chamber of a natural shape. */
static int
chamber (McPoint at, McPoint beacon)
{
  const int dx = at.x - beacon.x, dy = at.y - beacon.y;

  return CHAMBER_DEPTH * MAX (CHAMBER_RADIUS_SQUARED - dx * dx - dy * dy, 0)
         / CHAMBER_RADIUS_SQUARED;
}

static void
lay_rock (McChunkBuilder *builder)
{
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    {
      const McSite site = mc_chunk_site (builder->id, mc_chunk_point (i));

      builder->rock[i] = mc_terrain_rock (builder->seed, site)
                         - chamber (mc_chunk_point (i), builder->chunk->beacon);
      builder->chunk->cells[i] =
          (McCell){ .piece = builder->rock[i] > 0 ? MC_PIECE_WALL : MC_PIECE_FLOOR,
                    .look = mc_terrain_look (builder->seed, site) };
    }
}

static int
digging_cost (const McChunkBuilder *builder, const McRoute *route)
{
  int cost = 0;

  for (int i = 0; i < route->n_steps; i++)
    cost += mc_chunk_builder_piece (builder, route->steps[i].at) == MC_PIECE_WALL ? ROCK_COST : 1;
  return cost;
}

/* Of a few routes, takes the one that keeps closest to the caves that are there already. */
static void
choose_route (McChunkBuilder *builder, McDirection side, McRay beacon)
{
  const McChunkGate gate = mc_terrain_gate (builder->seed, builder->id, side);
  int least_cost = G_MAXINT;

  for (int draw = 0; draw < ROUTE_DRAWS; draw++)
    {
      McRoute route;
      mc_route_from_gate (&route, gate, beacon, &builder->dice);

      const int cost = digging_cost (builder, &route);
      if (cost < least_cost)
        {
          least_cost = cost;
          builder->routes[side] = route;
        }
    }
}

/* Soft rock falls away beside a dug cell, so that tunnels have uneven walls. */
static void
dig (McChunkBuilder *builder, McPoint at)
{
  mc_chunk_builder_put (builder, at, MC_PIECE_FLOOR, 0);
  for (int side = 0; side < MC_N_DIRECTIONS; side++)
    {
      const McPoint beside = mc_point_step (at, side);

      if (mc_chunk_contains (beside) && builder->rock[mc_chunk_index (beside)] < CRUMBLING_DEPTH)
        mc_chunk_builder_put (builder, beside, MC_PIECE_FLOOR, 0);
    }
}

void
mc_chunk_builder_protect (McChunkBuilder *self, const McRoute *route)
{
  for (int i = 0; i < route->n_steps; i++)
    {
      const int index = mc_chunk_index (route->steps[i].at);

      if (self->rock[index] > 0)
        dig (self, route->steps[i].at);
      self->traffic[index]++;
      self->turning[index] |= mc_route_turns_at (route, i);
    }
}

/* Blocks the straight line from the beacon to the chunk's edge on @side, with a boulder where the
 * rock is nearest the surface. So a neighbour takes one mirror to leave the lamp's lines and
 * another to join the beacon's. No gate is in line with a beacon, so the edge cell is always spare.
 */
static void
screen_beacon (McChunkBuilder *builder, McDirection side)
{
  McPoint best = MC_NOWHERE;
  int most_rock = G_MININT;

  for (McPoint at = builder->chunk->beacon; mc_chunk_contains (at); at = mc_point_step (at, side))
    if (mc_chunk_builder_is_spare (builder, at) && builder->rock[mc_chunk_index (at)] > most_rock)
      {
        most_rock = builder->rock[mc_chunk_index (at)];
        best = at;
      }
  mc_chunk_builder_put (builder, best, MC_PIECE_WALL, 0);
}

void
mc_chunk_generate (McChunk *self, guint64 seed, McChunkId id)
{
  const McRay beacon = mc_terrain_beacon (seed, id);
  McChunkBuilder builder = { self, seed, id, mc_random_at (seed, MC_NOISE_CHUNK, id.x, id.y) };

  *self = (McChunk){ .beacon = beacon.at,
                     .is_hall = mc_chunk_id_equal (id, mc_terrain_hall (seed, id)) };
  lay_rock (&builder);
  for (int side = 0; side < MC_N_DIRECTIONS; side++)
    {
      choose_route (&builder, side, beacon);
      mc_chunk_builder_protect (&builder, &builder.routes[side]);
    }
  if (self->is_hall)
    mc_chunk_builder_build_hall (&builder);
  else
    {
      for (int side = 0; side < MC_N_DIRECTIONS; side++)
        screen_beacon (&builder, side);
      mc_chunk_builder_furnish (&builder);
      mc_chunk_builder_add_pocket (&builder);
    }
  mc_chunk_builder_put (&builder, beacon.at, MC_PIECE_TARGET, (int) beacon.direction);
}
