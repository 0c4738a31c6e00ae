/* The promise that nobody gets stuck is kept here. A route joins the beacon to the gate on each
 * side, and the neighbour's route joins that gate to its own beacon. The lamp turns four ways and
 * light is reversible, so the beam can go out by one route and in by the other. They lie in
 * different chunks, which hold no other beacon, and their turns add up to the pouch at most. */
#include "mc-plot.h"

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
lay_rock (McPlot *plot)
{
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    {
      const McSite site = mc_chunk_site (plot->id, mc_chunk_point (i));

      plot->rock[i] =
          mc_terrain_rock (plot->seed, site) - chamber (mc_chunk_point (i), plot->chunk->beacon);
      plot->chunk->cells[i] = (McCell){ .piece = plot->rock[i] > 0 ? MC_PIECE_WALL : MC_PIECE_FLOOR,
                                        .look = mc_terrain_look (plot->seed, site) };
    }
}

static int
digging_cost (const McPlot *plot, const McRoute *route)
{
  int cost = 0;

  for (int i = 0; i < route->n_steps; i++)
    cost += mc_plot_piece (plot, route->steps[i].at) == MC_PIECE_WALL ? ROCK_COST : 1;
  return cost;
}

/* Of a few routes, takes the one that keeps closest to the caves that are there already. */
static void
choose_route (McPlot *plot, McDirection side, McBeamStep beacon)
{
  const McGate gate = mc_terrain_gate (plot->seed, plot->id, side);
  int least_cost = G_MAXINT;

  for (int draw = 0; draw < ROUTE_DRAWS; draw++)
    {
      McRoute route;
      mc_route_from_gate (&route, gate, beacon, &plot->dice);

      const int cost = digging_cost (plot, &route);
      if (cost < least_cost)
        {
          least_cost = cost;
          plot->routes[side] = route;
        }
    }
}

/* Soft rock falls away beside a dug cell, so that no tunnel looks ruled. */
static void
dig (McPlot *plot, McPoint at)
{
  mc_plot_put (plot, at, MC_PIECE_FLOOR, 0);
  for (int side = 0; side < MC_N_DIRECTIONS; side++)
    {
      const McPoint beside = mc_point_step (at, side);

      if (mc_chunk_contains (beside) && plot->rock[mc_chunk_index (beside)] < CRUMBLING_DEPTH)
        mc_plot_put (plot, beside, MC_PIECE_FLOOR, 0);
    }
}

void
mc_plot_protect (McPlot *self, const McRoute *route)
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

/* Keeps the beacon from seeing out of its chunk towards @side, with a boulder where the rock is
 * nearest the surface. So a neighbour takes one mirror to leave the lamp's lines and another to
 * join the beacon's. No gate is in line with a beacon, so the edge cell is always spare. */
static void
screen_beacon (McPlot *plot, McDirection side)
{
  McPoint best = MC_NOWHERE;
  int most_rock = G_MININT;

  for (McPoint at = plot->chunk->beacon; mc_chunk_contains (at); at = mc_point_step (at, side))
    if (mc_plot_is_spare (plot, at) && plot->rock[mc_chunk_index (at)] > most_rock)
      {
        most_rock = plot->rock[mc_chunk_index (at)];
        best = at;
      }
  mc_plot_put (plot, best, MC_PIECE_WALL, 0);
}

void
mc_chunk_generate (McChunk *self, guint64 seed, McChunkId id)
{
  const McBeamStep beacon = mc_terrain_beacon (seed, id);
  McPlot plot = { self, seed, id, mc_random_at (seed, MC_LAYER_CHUNK, id.x, id.y) };

  *self = (McChunk){ .beacon = beacon.at,
                     .is_hall = mc_chunk_id_equal (id, mc_terrain_hall (seed, id)) };
  lay_rock (&plot);
  for (int side = 0; side < MC_N_DIRECTIONS; side++)
    {
      choose_route (&plot, side, beacon);
      mc_plot_protect (&plot, &plot.routes[side]);
    }
  if (self->is_hall)
    mc_plot_build_hall (&plot);
  else
    {
      for (int side = 0; side < MC_N_DIRECTIONS; side++)
        screen_beacon (&plot, side);
      mc_plot_furnish (&plot);
      mc_plot_add_pocket (&plot);
    }
  mc_plot_put (&plot, beacon.at, MC_PIECE_TARGET, (int) beacon.direction);
}
