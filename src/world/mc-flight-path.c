#include "mc-flight-path.h"

#include "mc-journey-lookup.h"

/* Each beacon was lit from one other, so the routes make a tree with home at its root. This many
 * are followed towards the root from either end. */
#define MOST_STEPS 256
#define MOST_HOPS_FLOWN 4

/* Returns: (transfer full): the McChunkId from @id towards the root. */
static GArray *
list_sources (McJourney *journey, McChunkId id)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (McChunkId));

  for (;;)
    {
      const McKeptRoute route = mc_journey_get_delta (journey, id).route;

      g_array_append_val (ids, id);
      if (route.n_corners == 0 || ids->len == MOST_STEPS)
        return ids;
      id = mc_kept_route_source (&route, id);
    }
}

/* Returns: (transfer full): the McChunkId from @to back to @from, or to as near as they get. */
static GArray *
list_stops (McJourney *journey, McChunkId to, McChunkId from)
{
  GArray *stops = list_sources (journey, to);
  g_autoptr (GArray) other = list_sources (journey, from);

  for (guint i = 0; i < MIN (stops->len, MOST_HOPS_FLOWN); i++)
    for (guint j = 0; j < other->len; j++)
      if (mc_chunk_id_equal (g_array_index (stops, McChunkId, i),
                             g_array_index (other, McChunkId, j)))
        {
          g_array_set_size (stops, i + 1);
          while (j-- > 0)
            g_array_append_vals (stops, &g_array_index (other, McChunkId, j), 1);
          return stops;
        }
  return stops;
}

/* Puts the way from the beacon of @from to that of @to before @path, which starts at the latter. */
static void
prepend_hop (GArray *path, McJourney *journey, McChunkId from, McChunkId to)
{
  const McKeptRoute inwards = mc_journey_get_delta (journey, to).route;
  const gboolean is_forwards =
      inwards.n_corners > 0 && mc_chunk_id_equal (mc_kept_route_source (&inwards, to), from);
  const McKeptRoute route = is_forwards ? inwards : mc_journey_get_delta (journey, from).route;

  for (int i = 1; i < route.n_corners; i++)
    {
      const McPoint corner = mc_journey_locate (
          journey, is_forwards ? to : from,
          mc_kept_route_corner (&route, is_forwards ? route.n_corners - 1 - i : i));

      g_array_prepend_val (path, corner);
    }
}

GArray *
mc_flight_path_find (McJourney *journey, McChunkId from)
{
  g_autoptr (GArray) stops = list_stops (journey, mc_journey_get_state (journey)->lamp, from);
  GArray *path = g_array_new (FALSE, FALSE, sizeof (McPoint));

  g_array_append_vals (path, mc_journey_get_grid (journey)->lamps, 1);
  for (guint i = 1; i < MIN (stops->len, MOST_HOPS_FLOWN + 1); i++)
    prepend_hop (path, journey, g_array_index (stops, McChunkId, i),
                 g_array_index (stops, McChunkId, i - 1));
  return path;
}
