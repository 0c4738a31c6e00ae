#include "mc-flight-path.h"

#include "mc-journey-lookup.h"

/* Each beacon was lit from one other, so the routes make a tree with home at its root. This many
 * are followed towards the root from where the flight starts. */
#define MOST_STEPS 256
#define MOST_HOPS_FLOWN 4

/* Moves @id one hop towards the root. Returns: FALSE if no route leads to it. */
static gboolean
step_to_source (McJourney *journey, McChunkId *id)
{
  const McKeptRoute route = mc_journey_get_delta (journey, *id).route;

  if (route.n_corners > 0)
    *id = mc_kept_route_source (&route, *id);
  return route.n_corners > 0;
}

/* Returns: the number of @stops before @id, which is all of them if it is not there. */
static guint
count_before (const GArray *stops, McChunkId id)
{
  guint count = 0;

  while (count < stops->len && !mc_chunk_id_equal (g_array_index (stops, McChunkId, count), id))
    count++;
  return count;
}

/* Goes no further than it must, since each step may read a sector.
 * Returns: (transfer full): the McChunkId from @to back to @from, or to as near as they get. */
static GArray *
list_stops (McJourney *journey, McChunkId to, McChunkId from)
{
  GArray *stops = g_array_new (FALSE, FALSE, sizeof (McChunkId));
  g_autoptr (GArray) rest = g_array_new (FALSE, FALSE, sizeof (McChunkId));

  do
    g_array_append_val (stops, to);
  while (stops->len <= MOST_HOPS_FLOWN && step_to_source (journey, &to));
  while (count_before (stops, from) == stops->len)
    {
      g_array_prepend_val (rest, from);
      if (rest->len == MOST_STEPS || !step_to_source (journey, &from))
        return stops;
    }
  g_array_set_size (stops, count_before (stops, from) + 1);
  return g_array_append_vals (stops, rest->data, rest->len);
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
