#include "mc-chart.h"

#include "mc-compass.h"
#include "mc-itinerary.h"
#include "mc-journey-lookup.h"

#define FARTHEST 1000000

McPoint
mc_chart_corner (const McChart *self, McChunkId id)
{
  return (McPoint){ (int) (CLAMP (id.x - self->lamp.x, -FARTHEST, FARTHEST) + 1) * MC_CHUNK_SIDE,
                    (int) (CLAMP (id.y - self->lamp.y, -FARTHEST, FARTHEST) + 1) * MC_CHUNK_SIDE };
}

McExtent
mc_extent_add_chunk (McExtent self, McPoint corner)
{
  return (McExtent){ { MIN (self.least.x, corner.x), MIN (self.least.y, corner.y) },
                     { MAX (self.most.x, corner.x + MC_CHUNK_SIDE),
                       MAX (self.most.y, corner.y + MC_CHUNK_SIDE) } };
}

const McChartedChunk *
mc_chart_find (const McChart *self, McChunkId id)
{
  return g_hash_table_lookup (self->by_id, &id);
}

/* Returns: (transfer none) */
static McChartedChunk *
ensure_chunk (McChart *self, McChunkId id)
{
  McChartedChunk *chunk = g_hash_table_lookup (self->by_id, &id);

  if (chunk == NULL)
    {
      chunk = g_new (McChartedChunk, 1);
      *chunk = (McChartedChunk){ { id }, mc_chart_corner (self, id) };
      g_ptr_array_add (self->chunks, chunk);
      g_hash_table_add (self->by_id, chunk);
    }
  return chunk;
}

static void
add_delta (gpointer key, gpointer value, gpointer data)
{
  const McDelta *delta = key;
  McChart *self = data;

  ensure_chunk (self, delta->id)->delta = *delta;
  if (!delta->lit)
    return;
  self->n_at_par += delta->at_par || mc_chunk_id_equal (delta->id, MC_HOME);
  self->lit = mc_extent_add_chunk (self->lit, mc_chart_corner (self, delta->id));
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    ensure_chunk (self, mc_window_chunk_id (delta->id, slot))->is_sighted = TRUE;
}

static McRoomStanding
judge_room (McJourney *journey, const McDelta *delta)
{
  if (delta->room == MC_ROOM_SOLVED_AT_PAR)
    return MC_STANDING_AT_PAR;
  if (delta->room == MC_ROOM_SOLVED
      || mc_delta_is_solved_hall (delta, mc_journey_get_cave (journey)))
    return MC_STANDING_SOLVED;
  return mc_journey_find_missing_tools (journey, delta->id) != 0 ? MC_STANDING_SEALED
                                                                 : MC_STANDING_UNSOLVED;
}

/* A plain room does not glimmer, so it is known only once the lamp has been there. */
static void
survey_room (const McChart *self, McJourney *journey, McChartedChunk *chunk)
{
  const McChunkId id = chunk->delta.id;
  const gboolean is_next =
      self->next_stop.kind != MC_PLACE_NONE && mc_chunk_id_equal (id, self->next_stop.id);
  McRoomPlan room = mc_room_plan_of (self->cave, id);

  if (!mc_cave_has_rooms (self->cave) && mc_cave_is_hall (self->cave, id))
    room = (McRoomPlan){ MC_ROOM_HALL, (McCaveTool) mc_climate_of_chunk (self->cave, id) };
  if (room.kind == MC_ROOM_NONE || !(chunk->is_sighted || is_next)
      || (room.kind == MC_ROOM_PLAIN && chunk->delta.room == MC_ROOM_DARK))
    return;
  chunk->room = room;
  chunk->standing = judge_room (journey, &chunk->delta);
}

static void
survey_region (McChart *self, McChunkId middle)
{
  const McLandmark landmark = mc_region_landmark (self->cave, middle);
  McChartedRegion region = { middle };
  gboolean has_light = FALSE;

  for (int i = 0; i < MC_REGION_CHUNKS; i++)
    {
      const McChartedChunk *chunk = mc_chart_find (self, mc_window_chunk_id (middle, i));

      has_light |= chunk != NULL && chunk->delta.lit;
      if (chunk != NULL && chunk->is_sighted && mc_landmark_covers (landmark, chunk->delta.id))
        region.landmark = landmark;
    }
  if (has_light || region.landmark.kind != MC_LANDMARK_NONE)
    g_array_append_val (self->regions, region);
}

static void
survey (McChart *self, McJourney *journey)
{
  g_autoptr (GHashTable) surveyed =
      g_hash_table_new_full (mc_chunk_id_hash, mc_chunk_id_keys_equal, g_free, NULL);

  for (guint i = 0; i < self->chunks->len; i++)
    {
      McChartedChunk *chunk = self->chunks->pdata[i];
      const McChunkId middle = mc_region_of (chunk->delta.id);

      survey_room (self, journey, chunk);
      if (!chunk->is_sighted)
        continue;
      chunk->beacon = mc_terrain_beacon (self->cave, chunk->delta.id);
      chunk->beacon.at = mc_point_add (chunk->corner, chunk->beacon.at);
      if (g_hash_table_add (surveyed, g_memdup2 (&middle, sizeof middle)))
        survey_region (self, middle);
    }
}

McChart *
mc_chart_new (McJourney *journey)
{
  const McWorldState *state = mc_journey_get_state (journey);
  g_autoptr (GHashTable) deltas = mc_world_store_list_deltas (mc_journey_get_store (journey));
  const McDelta home = mc_journey_get_delta (journey, MC_HOME);
  const McPoint lamp_corner = mc_window_point (MC_WINDOW_MIDDLE, (McPoint){ 0, 0 });
  McChart *self = g_new (McChart, 1);

  *self = (McChart){ state->cave,
                     state->lamp,
                     mc_compass_get_place (journey),
                     mc_compass_find_next_stop (journey),
                     g_ptr_array_new_with_free_func (g_free),
                     g_array_new (FALSE, FALSE, sizeof (McChartedRegion)),
                     mc_extent_add_chunk ((McExtent){ lamp_corner, lamp_corner }, lamp_corner),
                     .by_id = g_hash_table_new (mc_chunk_id_hash, mc_chunk_id_keys_equal) };
  /* Home is lit even if its sector is lost. */
  g_hash_table_add (deltas, g_memdup2 (&home, sizeof home));
  g_hash_table_foreach (deltas, add_delta, self);
  ensure_chunk (self, self->compass.id);
  ensure_chunk (self, self->next_stop.id);
  survey (self, journey);
  return self;
}

void
mc_chart_free (McChart *self)
{
  g_hash_table_unref (self->by_id);
  g_array_unref (self->regions);
  g_ptr_array_unref (self->chunks);
  g_free (self);
}
