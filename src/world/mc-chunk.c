/* Generates a chunk so that every neighbouring beacon can be lit from its own. A route joins the
 * beacon to the gate on each side, and the neighbour's route joins that gate to its own beacon. The
 * lamp turns four ways and light is reversible, so the beam can go out by one route and in by the
 * other. They lie in different chunks, which hold no other beacon, and their turns add up to the
 * pouch at most. */
#include "mc-chunk-builder.h"
#include "mc-itinerary.h"

#define ROUTE_DRAWS 10
#define ROCK_COST 5 /* of digging a cell, where crossing an open one costs 1 */
#define CHAMBER_DEPTH 520
#define CHAMBER_RADIUS_SQUARED 8
#define CRUMBLING_DEPTH 165

/* With rooms, routes wind more and the rock beside them holds better, out to this many hops. */
#define HARDEST_DEPTH 30
#define TURN_COST_AT_HOME 8
#define TURN_COST_FAR_OUT (-30)
#define SCREENED_FROM 3

#define MOST_SINKHOLES 3 /* pairs in a chunk */

/* Thins the rock round the beacon, so that it stands in a chamber of a natural shape. */
static int
chamber (McPoint at, McPoint beacon)
{
  const int dx = at.x - beacon.x, dy = at.y - beacon.y;

  return CHAMBER_DEPTH * MAX (CHAMBER_RADIUS_SQUARED - dx * dx - dy * dy, 0)
         / CHAMBER_RADIUS_SQUARED;
}

/* Goes from @at_home to @far_out with the distance. */
static int
by_depth (const McChunkBuilder *builder, int at_home, int far_out)
{
  return at_home
         + (far_out - at_home) * MIN (mc_cave_depth (builder->id), HARDEST_DEPTH) / HARDEST_DEPTH;
}

static void
lay_rock (McChunkBuilder *builder)
{
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    {
      const McSite site = mc_chunk_site (builder->id, mc_chunk_point (i));

      builder->rock[i] = mc_terrain_rock (builder->cave, site)
                         - chamber (mc_chunk_point (i), builder->chunk->beacon);
      builder->chunk->cells[i].look = mc_climate_look (builder->cave, site);
    }
  mc_chunk_builder_shape_landmark (builder);
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    builder->chunk->cells[i].piece = builder->rock[i] > 0 ? MC_PIECE_WALL : MC_PIECE_FLOOR;
}

/* Counting them as traffic keeps the later stages out of a room and a great oak. */
static void
reserve_cells (McChunkBuilder *builder)
{
  const McRoomPlan *room = &builder->chunk->room;

  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    {
      const McPoint at = mc_chunk_point (i);
      const gboolean is_tree = mc_landmark_has_tree_at (builder->chunk->landmark, builder->id, at);

      if (is_tree || mc_room_plan_contains (room, at))
        {
          mc_chunk_builder_put (builder, at, is_tree ? MC_PIECE_GREAT_OAK : MC_PIECE_MASONRY, 0);
          builder->traffic[i] = 1;
        }
    }
  if (room->kind == MC_ROOM_VAULT)
    mc_chunk_builder_put (builder, mc_room_plan_door (room), MC_PIECE_VAULT, (int) room->tool);
}

static gboolean
is_diggable (const McChunkBuilder *builder, McPoint at)
{
  return mc_chunk_builder_piece (builder, at) == MC_PIECE_WALL
         || mc_chunk_builder_piece (builder, at) == MC_PIECE_FLOOR;
}

static gboolean
can_be_dug (const McChunkBuilder *builder, const McRoute *route)
{
  for (int i = 0; i < route->n_steps; i++)
    if (!is_diggable (builder, route->steps[i].at))
      return FALSE;
  return TRUE;
}

static int
digging_cost (const McChunkBuilder *builder, const McRoute *route)
{
  const int turn_cost = mc_cave_has_rooms (builder->cave)
                            ? by_depth (builder, TURN_COST_AT_HOME, TURN_COST_FAR_OUT)
                            : 0;
  int cost = 0;

  for (int i = 0; i < route->n_steps; i++)
    cost += (mc_chunk_builder_piece (builder, route->steps[i].at) == MC_PIECE_WALL ? ROCK_COST : 1)
            + turn_cost * mc_route_turns_at (route, i);
  return cost;
}

/* Of a few routes, takes the one that keeps closest to the caves that are there already. */
static void
choose_route (McChunkBuilder *builder, McDirection side, McRay beacon)
{
  const McChunkGate gate = mc_terrain_gate (builder->cave, builder->id, side);
  int least_cost = G_MAXINT;

  for (int draw = 0; draw < ROUTE_DRAWS; draw++)
    {
      McRoute route;
      while (!mc_route_from_gate (&route, gate, beacon, &builder->dice)
             || !can_be_dug (builder, &route))
        continue;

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
  const int soft =
      mc_cave_has_rooms (builder->cave) ? by_depth (builder, CRUMBLING_DEPTH, 0) : CRUMBLING_DEPTH;

  mc_chunk_builder_put (builder, at, MC_PIECE_FLOOR, 0);
  for (int side = 0; side < MC_N_DIRECTIONS; side++)
    {
      const McPoint beside = mc_point_step (at, side);

      if (mc_chunk_contains (beside) && builder->rock[mc_chunk_index (beside)] < soft
          && is_diggable (builder, beside))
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

/* So that the sinkholes of two chunks side by side never share a digit. */
static void
renumber_sinkholes (McChunkBuilder *builder)
{
  const int first =
      MOST_SINKHOLES
      * mc_floor_mod (builder->id.x - builder->id.y, MC_PORTAL_DIGITS / MOST_SINKHOLES);

  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    if (builder->chunk->cells[i].piece == MC_PIECE_PORTAL)
      builder->chunk->cells[i].variant += first;
}

static void
furnish (McChunkBuilder *builder, McRay beacon)
{
  const gboolean has_rooms = mc_cave_has_rooms (builder->cave);
  /* Near home, the way into a beacon is open as far as the cave is. */
  const gboolean faces_the_open = has_rooms && mc_cave_depth (builder->id) < SCREENED_FROM;

  for (McDirection side = 0; side < MC_N_DIRECTIONS; side++)
    if (!faces_the_open || side != mc_direction_opposite (beacon.direction))
      screen_beacon (builder, side);
  if (builder->chunk->landmark.kind != MC_LANDMARK_NONE)
    {
      mc_chunk_builder_furnish_landmark (builder);
      return;
    }
  mc_chunk_builder_furnish (builder);
  if (has_rooms)
    {
      mc_chunk_builder_dress_beacon (builder);
      renumber_sinkholes (builder);
    }
  mc_chunk_builder_add_pocket (builder);
}

void
mc_chunk_generate (McChunk *self, McCave cave, McChunkId id)
{
  const McRay beacon = mc_terrain_beacon (cave, id);
  const McLandmark landmark = mc_region_landmark (cave, id);
  McChunkBuilder builder = { self, cave, id, mc_random_at (cave.seed, MC_NOISE_CHUNK, id.x, id.y) };

  *self = (McChunk){ .beacon = beacon.at,
                     .room = mc_room_plan_of (cave, id),
                     .landmark = mc_landmark_covers (landmark, id) ? landmark : (McLandmark){ 0 },
                     .is_open_hall = !mc_cave_has_rooms (cave) && mc_cave_is_hall (cave, id) };
  lay_rock (&builder);
  reserve_cells (&builder);
  for (int side = 0; side < MC_N_DIRECTIONS; side++)
    {
      choose_route (&builder, side, beacon);
      mc_chunk_builder_protect (&builder, &builder.routes[side]);
    }
  if (self->is_open_hall)
    mc_chunk_builder_build_hall (&builder);
  else
    furnish (&builder, beacon);
  mc_chunk_builder_put (&builder, beacon.at, MC_PIECE_TARGET, (int) beacon.direction);
}

void
mc_chunk_lay_room (McChunk *self, const McGrid *room)
{
  for (int i = 0; i < mc_grid_n_cells (room); i++)
    {
      const McPoint within = mc_point_add (self->room.corner, mc_grid_point (room, i));
      McCell *cell = &self->cells[mc_chunk_index (within)];

      if (mc_room_plan_is_inside (&self->room, within))
        *cell = (McCell){ room->cells[i].piece, room->cells[i].variant, cell->look,
                          room->cells[i].color };
    }
}
