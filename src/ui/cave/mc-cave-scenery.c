#include "mc-cave-scenery.h"

#include "mc-journey-lookup.h"
#include "mc-visibility.h"

#include <math.h>

/* A chunk's slot follows from its coordinates. The widest view holds fewer chunks than this. */
#define SLOTS_ACROSS 64
#define SLOTS_DOWN 32

#define ROUTE_REACH 2 /* in hops from its beacon */
#define ROUTE_SHINE 112
#define SHINE_AFTER_SOURCE 104 /* of all that is remembered */
#define BEACON_SHINE 170
#define BEACON_SHINE_LOST 9 /* for each square of the distance */
#define DAWN_WIDTH 4.0      /* in cells */

typedef struct
{
  McChunkId id;
  McRoomPlan room;
  McSeenCell spots[MC_CHUNK_CELLS];
} SeenChunk;

struct _McCaveScenery
{
  McJourney *journey;
  McSite origin; /* of the scene */
  McChunkId lamp;
  int tools;
  gboolean has_source;
  gboolean in_room;
  double dawn;
  SeenChunk *slots[SLOTS_DOWN][SLOTS_ACROSS];
};

McCaveScenery *
mc_cave_scenery_new (McJourney *journey)
{
  McCaveScenery *self = g_new0 (McCaveScenery, 1);

  self->journey = journey;
  self->lamp = mc_journey_get_state (journey)->lamp;
  self->dawn = 1;
  return self;
}

static void
drop_chunks (McCaveScenery *self)
{
  for (int y = 0; y < SLOTS_DOWN; y++)
    for (int x = 0; x < SLOTS_ACROSS; x++)
      g_clear_pointer (&self->slots[y][x], g_free);
}

void
mc_cave_scenery_free (McCaveScenery *self)
{
  drop_chunks (self);
  g_free (self);
}

static void
add_landmark (SeenChunk *chunk, McCave cave)
{
  const McLandmark landmark = mc_region_landmark (cave, chunk->id);

  for (int i = 0; i < MC_CHUNK_CELLS && mc_landmark_covers (landmark, chunk->id); i++)
    {
      const McPoint at = mc_site_from (mc_chunk_corner (landmark.corner),
                                       mc_chunk_site (chunk->id, mc_chunk_point (i)));

      chunk->spots[i].landmark = landmark.kind;
      chunk->spots[i].landmark_x = at.x;
      chunk->spots[i].landmark_y = at.y;
    }
}

/* A room's wall is all of one stone, whatever the weather on either side. */
static McCell
dress_wall (McCell cell, McRoomKind kind, guint8 look)
{
  cell.look = look;
  if (cell.piece == MC_PIECE_MASONRY && kind == MC_ROOM_HALL)
    cell.variant = MC_MASONRY_MARBLE;
  if (cell.piece == MC_PIECE_MASONRY && kind == MC_ROOM_SOURCE)
    cell.variant = MC_MASONRY_GOLD;
  return cell;
}

static void
add_ground (SeenChunk *chunk, const McLoadedChunk *loaded, const McWorldState *state)
{
  const McDelta *delta = &loaded->delta;
  const guint8 room_look = mc_climate_heart (mc_climate_of_chunk (state->cave, chunk->id));
  const int memory = state->totals.has_source ? SHINE_AFTER_SOURCE : MC_SHINE_MEMORY;

  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    {
      const McPoint at = mc_chunk_point (i), way = mc_point_subtract (at, loaded->chunk.beacon);
      const int glow = BEACON_SHINE - BEACON_SHINE_LOST * (way.x * way.x + way.y * way.y);

      if (!mc_cell_set_has (&delta->seen, at) || mc_room_plan_is_inside (&chunk->room, at))
        continue;
      chunk->spots[i].cell = loaded->chunk.cells[i];
      if (mc_room_plan_contains (&chunk->room, at))
        chunk->spots[i].cell = dress_wall (loaded->chunk.cells[i], chunk->room.kind, room_look);
      chunk->spots[i].shine = MAX (memory, delta->lit ? glow : 0);
    }
  if (delta->at_par || mc_chunk_id_equal (chunk->id, MC_HOME))
    chunk->spots[mc_chunk_index (loaded->chunk.beacon)].pose = MC_POSE_ACTIVE;
}

static void
add_routes (SeenChunk *chunk, McJourney *journey)
{
  guint8 arms[MC_CHUNK_CELLS] = { 0 };

  for (int y = -ROUTE_REACH; y <= ROUTE_REACH; y++)
    for (int x = -ROUTE_REACH; x <= ROUTE_REACH; x++)
      {
        const McDelta delta =
            mc_journey_get_delta (journey, (McChunkId){ chunk->id.x + x, chunk->id.y + y });

        mc_kept_route_draw (&delta.route, (McPoint){ -x * MC_CHUNK_SIDE, -y * MC_CHUNK_SIDE },
                            arms);
      }
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    if (arms[i] != 0 && chunk->spots[i].shine != MC_SHINE_DARK)
      {
        chunk->spots[i].trail = arms[i];
        chunk->spots[i].shine = MAX (chunk->spots[i].shine, ROUTE_SHINE);
      }
}

/* A sealed room shows its pieces, but its lamp is out. */
static void
add_room (SeenChunk *chunk, McJourney *journey)
{
  g_autoptr (McRoom) room = mc_world_store_get_room (mc_journey_get_store (journey), chunk->id);

  if (room == NULL)
    return;

  const gboolean is_sealed = mc_journey_find_missing_tools (journey, chunk->id) != 0;
  g_autoptr (McGrid) grid = mc_room_make_standing_grid (room, mc_journey_get_cave (journey));
  g_auto (McBeam) beam = MC_BEAM_INIT;
  mc_beam_trace (&beam, grid);

  const McScene scene = { grid, is_sealed ? NULL : &beam,
                          .has_colors = mc_grid_has_colors (grid, room->puzzle.level->stock) };
  g_autofree McSeenArea *seen = mc_visibility_see_scene (&scene, MC_PROGRESS_DONE);
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      const McPoint at = mc_point_add (chunk->room.corner, mc_grid_point (grid, i));
      McSeenCell *spot = &chunk->spots[mc_chunk_index (at)];

      if (mc_room_plan_is_inside (&chunk->room, at))
        *spot = seen->spots[i];
      spot->shine = is_sealed ? MC_SHINE_MEMORY : MAX (spot->shine, MC_SHINE_OPEN);
    }
}

static SeenChunk *
see_chunk (McJourney *journey, McChunkId id)
{
  const McCave cave = mc_journey_get_cave (journey);
  const McDelta delta = mc_journey_get_delta (journey, id);
  SeenChunk *chunk = g_new0 (SeenChunk, 1);

  chunk->id = id;
  chunk->room = mc_room_plan_of (cave, id);
  add_landmark (chunk, cave);
  if (mc_cell_set_count (&delta.seen) == 0)
    return chunk;
  add_ground (chunk, mc_chunk_cache_load (mc_journey_get_cache (journey), id),
              mc_journey_get_state (journey));
  add_routes (chunk, journey);
  if (delta.room != MC_ROOM_DARK)
    add_room (chunk, journey);
  return chunk;
}

static SeenChunk **
slot_of (McCaveScenery *self, McChunkId id)
{
  return &self->slots[(guint64) id.y % SLOTS_DOWN][(guint64) id.x % SLOTS_ACROSS];
}

static const SeenChunk *
get_chunk (McCaveScenery *self, McChunkId id)
{
  SeenChunk **slot = slot_of (self, id);

  if (*slot == NULL || !mc_chunk_id_equal ((*slot)->id, id))
    {
      g_free (*slot);
      *slot = see_chunk (self->journey, id);
    }
  return *slot;
}

/* The light runs out from the middle of the room. */
static void
hold_back_dawn (const McCaveScenery *self, const McRoomPlan *room, McPoint within, McSeenCell *spot)
{
  const double distance = hypot (within.x + 0.5 - room->corner.x - room->width / 2.0,
                                 within.y + 0.5 - room->corner.y - room->height / 2.0);
  const double front = self->dawn * (MC_ROOM_MAX_SIDE * G_SQRT2 / 2 + DAWN_WIDTH);

  spot->shine = (guint8) (spot->shine * CLAMP ((front - distance) / DAWN_WIDTH, 0, 1));
  if (spot->shine == MC_SHINE_DARK)
    *spot = (McSeenCell){ 0 };
}

/* What is played keeps its pieces and its beam, and gains the light that stays. */
static void
enrich (McSeenCell *spot, const McSeenCell *kept)
{
  spot->landmark = kept->landmark;
  spot->landmark_x = kept->landmark_x;
  spot->landmark_y = kept->landmark_y;
  if (spot->shine < MC_SHINE_MEMORY)
    return;
  spot->shine = MAX (spot->shine, kept->shine);
  spot->trail = kept->trail;
  if (spot->cell.piece == kept->cell.piece
      && (spot->cell.piece == MC_PIECE_MASONRY || spot->cell.piece == MC_PIECE_VAULT))
    spot->cell = kept->cell;
  if (spot->cell.piece == MC_PIECE_LIT_BEACON)
    spot->pose = kept->pose;
  /* An unlit beacon is shown by its glimmer or by its pin, and never by both. */
  if (spot->cell.piece == MC_PIECE_TARGET)
    spot->cell = (McCell){ MC_PIECE_FLOOR, .look = spot->cell.look };
}

static void
see_spot (McPoint at, McSeenCell *spot, gpointer data)
{
  McCaveScenery *self = data;
  const McSite site = mc_site_offset (self->origin, at);
  const McPoint within = mc_site_within (site);
  const SeenChunk *chunk = get_chunk (self, mc_site_chunk (site));
  const McSeenCell *kept = &chunk->spots[mc_chunk_index (within)];
  const gboolean is_inside = mc_room_plan_is_inside (&chunk->room, within);
  const gboolean is_played = !spot->beyond;

  if (is_played && is_inside && self->in_room)
    spot->shine = MAX (spot->shine, MC_SHINE_OPEN);
  else if (is_played && !is_inside && !self->in_room)
    enrich (spot, kept);
  else
    {
      *spot = *kept;
      if (is_inside && self->dawn < 1 && mc_chunk_id_equal (chunk->id, self->lamp))
        hold_back_dawn (self, &chunk->room, within, spot);
      spot->beyond = spot->shine == MC_SHINE_DARK && !is_played;
    }
}

void
mc_cave_scenery_surround (McCaveScenery *self, McScene *scene)
{
  const McWorldState *state = mc_journey_get_state (self->journey);

  self->in_room = state->in_room;
  self->origin =
      self->in_room ? mc_chunk_site (state->lamp, mc_room_plan_of (state->cave, state->lamp).corner)
                    : mc_journey_site (self->journey, (McPoint){ 0, 0 });
  scene->surround = see_spot;
  scene->surround_data = self;
  scene->origin_x = self->origin.x;
  scene->origin_y = self->origin.y;
  scene->shows_reach = !self->in_room;
}

void
mc_cave_scenery_refresh (McCaveScenery *self)
{
  const McWorldState *state = mc_journey_get_state (self->journey);
  const McChunkId lamp = state->lamp;

  /* A new tool lights the lamps of vaults everywhere, and the Source brightens all. */
  if (state->totals.tools != self->tools || state->totals.has_source != self->has_source)
    drop_chunks (self);
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    {
      g_clear_pointer (slot_of (self, mc_window_chunk_id (self->lamp, slot)), g_free);
      g_clear_pointer (slot_of (self, mc_window_chunk_id (lamp, slot)), g_free);
    }
  self->lamp = lamp;
  self->tools = state->totals.tools;
  self->has_source = state->totals.has_source;
}

void
mc_cave_scenery_set_dawn (McCaveScenery *self, double share)
{
  self->dawn = share;
}
