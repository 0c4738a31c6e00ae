#include "mc-compass.h"

#include "mc-itinerary.h"
#include "mc-journey-lookup.h"

static McPlace
find_nearest_hall (McJourney *journey)
{
  /* The lamp's own district comes first, so few sectors need to be read for the others. */
  static const gint64 districts[] = { 0, 1, -1, 2, -2 };
  const McChunkId lamp = mc_journey_get_state (journey)->lamp;
  McPlace nearest = { MC_PLACE_NONE };
  gint64 least = G_MAXINT64;
  McChunkId hall;

  for (gsize y = 0; y < G_N_ELEMENTS (districts); y++)
    for (gsize x = 0; x < G_N_ELEMENTS (districts); x++)
      {
        const McChunkId within = { lamp.x + districts[x] * MC_DISTRICT_SIDE,
                                   lamp.y + districts[y] * MC_DISTRICT_SIDE };

        if (mc_district_hall (mc_journey_get_cave (journey), within, &hall)
            && mc_chunk_id_distance (hall, lamp) < least
            && !mc_journey_is_solved_hall (journey, hall))
          {
            least = mc_chunk_id_distance (hall, lamp);
            nearest = (McPlace){ MC_PLACE_HALL, hall };
          }
      }
  return nearest;
}

McPlace
mc_compass_find_next_stop (McJourney *journey)
{
  const McWorldState *state = mc_journey_get_state (journey);
  const McItinerary itinerary = mc_itinerary_of (state->cave);

  if (!mc_cave_has_rooms (state->cave) || state->totals.has_source)
    return find_nearest_hall (journey);
  for (int i = 0; i < MC_N_CLIMATES; i++)
    if (!mc_world_totals_has_tool (&state->totals, (McCaveTool) itinerary.biomes[i]))
      return (McPlace){ MC_PLACE_HALL, itinerary.halls[i] };
  return (McPlace){ MC_PLACE_SOURCE, itinerary.source };
}

McPlace
mc_compass_get_place (McJourney *journey)
{
  const McPlace chosen = mc_journey_get_state (journey)->compass;

  return chosen.kind != MC_PLACE_NONE ? chosen : mc_compass_find_next_stop (journey);
}

McPoint
mc_compass_choose_hop (McJourney *journey)
{
  const McBeaconVisit *visit = mc_journey_get_visit (journey);
  const McChunkId lamp = mc_journey_get_state (journey)->lamp;
  const McPlace place = mc_compass_get_place (journey);
  const gint64 now = mc_chunk_id_distance (lamp, place.id);
  McPoint best = MC_NOWHERE;
  gint64 least = G_MAXINT64;

  for (int slot = 0; slot < MC_WINDOW_CHUNKS && place.kind != MC_PLACE_NONE && now > 0; slot++)
    {
      const McChunkId id = mc_window_chunk_id (lamp, slot);
      const int effort =
          mc_journey_get_delta (journey, id).lit ? 0 : mc_beacon_visit_get_par (visit, slot);
      /* Only the four beacons beside the lamp are sure to be in reach, so it pays to get in line.
       */
      const gint64 straight = ABS (id.x - place.id.x) - ABS (lamp.x - place.id.x)
                              + ABS (id.y - place.id.y) - ABS (lamp.y - place.id.y);
      const gint64 rating =
          (mc_chunk_id_distance (id, place.id) - now) * 1000 + straight * 100 + effort;

      if (slot != MC_WINDOW_MIDDLE && effort != MC_NO_PAR && rating < least)
        {
          least = rating;
          best = mc_window_point (slot, mc_beacon_visit_get_chunk (visit, slot)->beacon);
        }
    }
  return best;
}
