/* The routes that lit beacons keep, and the lamp's flight along them. */
#include "mc-bot.h"
#include "mc-flight-path.h"
#include "mc-test.h"

static McPoint
locate_beacon (McJourney *journey, McChunkId id)
{
  return mc_journey_locate (journey, id, mc_terrain_beacon (mc_journey_get_cave (journey), id).at);
}

static void
test_route_is_the_beam (void)
{
  g_autofree char *folder = NULL;
  g_autoptr (McJourney) journey = mc_bot_start ("1", &folder);
  const McChunkId id = { 1, 0 };

  mc_bot_reach (journey, mc_bot_beacon (journey, MC_RIGHT));
  g_clear_object (&journey);
  journey = mc_bot_open (folder);

  const McKeptRoute route = mc_journey_get_delta (journey, id).route;
  const McBeam *beam = mc_attempt_get_beam (mc_journey_get_attempt (journey));
  const McPoint end =
      mc_journey_locate (journey, id, mc_kept_route_corner (&route, route.n_corners - 1));

  g_assert_cmpint (route.n_corners, >, 2);
  for (int i = 0; i < route.n_corners - 1; i++)
    g_assert_true (mc_point_equal (
        mc_journey_locate (journey, id, mc_kept_route_corner (&route, i)), beam->segments[i].from));
  g_assert_true (mc_point_equal (end, locate_beacon (journey, id)));
  mc_assert_point (mc_kept_route_source (&route, id), 0, 0);
}

static void
test_route_leaves_out_jumps (void)
{
  guint8 arms[MC_CHUNK_CELLS] = { 0 };
  McKeptRoute route;

  g_assert_true (mc_kept_route_from_text (&route, "-2,0 1,0 ~5,0 5,1"));
  mc_kept_route_draw (&route, (McPoint){ 0, 0 }, arms);
  g_assert_cmpmem (
      arms, 6, ((guint8[]){ 1 << MC_LEFT | 1 << MC_RIGHT, 1 << MC_LEFT, 0, 0, 0, 1 << MC_DOWN }),
      6);
  g_assert_false (mc_kept_route_from_text (&route, "0,0 1,1"));
  g_assert_false (mc_kept_route_from_text (&route, "0,0 0,100"));
}

/* Travels to the last of @stops, and asserts that the flight starts at the first and passes the
 * others in order. */
static void
assert_flight (McJourney *journey, const McChunkId *stops, int n_stops)
{
  const McChunkId from = mc_journey_get_state (journey)->lamp;
  int n_passed = 0;

  g_assert_true (mc_journey_travel (journey, stops[n_stops - 1]));

  g_autoptr (GArray) path = mc_flight_path_find (journey, from);
  g_assert_true (
      mc_point_equal (g_array_index (path, McPoint, 0), locate_beacon (journey, stops[0])));
  for (guint i = 0; i < path->len; i++)
    {
      g_assert_cmpint (n_passed, <, n_stops);
      n_passed += mc_point_equal (g_array_index (path, McPoint, i),
                                  locate_beacon (journey, stops[n_passed]));
    }
  g_assert_cmpint (n_passed, ==, n_stops);
}

static void
test_flights (void)
{
  g_autoptr (McJourney) journey = mc_bot_start_with (1, "1", NULL);

  mc_bot_hop (journey, MC_UP);
  assert_flight (journey, (McChunkId[]){ { 0, -1 }, { 0, 0 } }, 2);
  mc_bot_walk_to (journey, (McChunkId){ 2, 0 });
  assert_flight (journey, (McChunkId[]){ { 2, 0 }, { 1, 0 }, { 0, 0 }, { 0, -1 } }, 4);
  assert_flight (journey, (McChunkId[]){ { 0, -1 }, { 0, 0 }, { 1, 0 } }, 3);
}

static void
test_long_flights (void)
{
  g_autoptr (McJourney) journey = mc_bot_start_with (1, "1", NULL);

  mc_bot_walk_to (journey, (McChunkId){ 7, 0 });
  assert_flight (journey, (McChunkId[]){ { 4, 0 }, { 2, 0 }, { 0, 0 } }, 3);
  assert_flight (journey, (McChunkId[]){ { 3, 0 }, { 5, 0 }, { 7, 0 } }, 3);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/light/a-beacon-keeps-the-way-of-its-beam", test_route_is_the_beam);
  g_test_add_func ("/light/a-route-is-straight-but-for-its-jumps", test_route_leaves_out_jumps);
  g_test_add_func ("/light/the-lamp-flies-along-the-routes-either-way", test_flights);
  g_test_add_func ("/light/a-long-flight-shows-its-last-four-hops", test_long_flights);
  return g_test_run ();
}
