#include "mc-journey-lookup.h"

#include "mc-itinerary.h"

McCave
mc_journey_get_cave (McJourney *journey)
{
  return mc_journey_get_state (journey)->cave;
}

McDelta
mc_journey_get_delta (McJourney *journey, McChunkId id)
{
  return mc_world_store_get_delta (mc_journey_get_store (journey), id);
}

McPoint
mc_journey_locate (McJourney *journey, McChunkId id, McPoint within)
{
  return mc_site_from (mc_journey_site (journey, (McPoint){ 0, 0 }), mc_chunk_site (id, within));
}

McSite
mc_journey_site (McJourney *journey, McPoint at)
{
  return mc_chunk_site (mc_window_chunk_id (mc_journey_get_state (journey)->lamp, 0), at);
}

McClimate
mc_journey_get_biome (McJourney *journey)
{
  const McGrid *grid = mc_journey_get_grid (journey);

  return mc_climate_of_look (mc_grid_get (grid, grid->lamps[0]).look);
}

McLight
mc_journey_look (McJourney *journey, McPoint at, McCell *cell)
{
  McAttempt *attempt = mc_journey_get_attempt (journey);
  const McGrid *grid = mc_attempt_get_grid (attempt);

  if (mc_grid_contains (grid, at))
    {
      *cell = mc_grid_get (grid, at);
      return mc_attempt_get_light (attempt)[mc_grid_index (grid, at)];
    }

  const McSite site = mc_journey_site (journey, at);
  const McLoadedChunk *loaded =
      mc_chunk_cache_load (mc_journey_get_cache (journey), mc_site_chunk (site));
  *cell = loaded->chunk.cells[mc_chunk_index (mc_site_within (site))];
  return mc_cell_set_has (&loaded->delta.seen, mc_site_within (site)) ? MC_LIGHT_MEMORY
                                                                      : MC_LIGHT_DARK;
}

gboolean
mc_journey_is_lit_beacon (McJourney *journey, McPoint at)
{
  McCell cell;

  return mc_point_is_somewhere (at) && mc_journey_look (journey, at, &cell) != MC_LIGHT_DARK
         && cell.piece == MC_PIECE_LIT_BEACON;
}

gboolean
mc_journey_is_solved_hall (McJourney *journey, McChunkId id)
{
  const McDelta delta = mc_journey_get_delta (journey, id);

  return mc_delta_is_solved_hall (&delta, mc_journey_get_cave (journey));
}

McRegionProgress
mc_journey_count_region (McJourney *journey, McChunkId id)
{
  const McCave cave = mc_journey_get_cave (journey);
  McRegionProgress progress = { 0 };

  G_STATIC_ASSERT (MC_REGION_CHUNKS == MC_WINDOW_CHUNKS);
  for (int i = 0; i < MC_REGION_CHUNKS; i++)
    {
      const McDelta delta =
          mc_journey_get_delta (journey, mc_window_chunk_id (mc_region_of (id), i));

      progress.beacons += delta.lit;
      progress.rooms +=
          mc_room_plan_of (cave, delta.id).kind != MC_ROOM_NONE || mc_cave_is_hall (cave, delta.id);
      progress.solved_rooms +=
          delta.room >= MC_ROOM_SOLVED || mc_delta_is_solved_hall (&delta, cave);
    }
  return progress;
}
