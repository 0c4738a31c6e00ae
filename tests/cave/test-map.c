/* The Endless Cave's map, journal and ending in the real window. */
#include "mc-cave-driver.h"
#include "mc-cave-ending-web.h"
#include "mc-itinerary.h"
#include "mc-journal-view.h"
#include "mc-journey-page.h"
#include "mc-map-canvas.h"
#include "mc-map-chunk.h"
#include "mc-map.h"

static const McWorldState *
state (void)
{
  return mc_journey_get_state (mc_journey_page_get_journey (mc_driver_find (MC_TYPE_JOURNEY_PAGE)));
}

static McPoint
beacon_of (McJourney *journey, McChunkId id)
{
  return mc_journey_locate (journey, id, mc_terrain_beacon (mc_journey_get_cave (journey), id).at);
}

/* Lights the beacons from @from to @to without playing, each from the one to its left. */
static void
light_up (McJourney *journey, McChunkId from, McChunkId to)
{
  for (McChunkId id = from; id.y <= to.y; id.y++)
    for (id.x = from.x; id.x <= to.x; id.x++)
      {
        McDelta delta = { id, .lit = TRUE, .route = { { { -8, 8 }, { 8, 8 } }, 2 } };

        memset (&delta.seen, 0xff, sizeof delta.seen);
        mc_world_store_put_delta (mc_journey_get_store (journey), &delta);
      }
}

static const McMapView *
await_map (void)
{
  mc_driver_settle ();

  McMapCanvas *canvas = mc_driver_find (MC_TYPE_MAP_CANVAS);
  mc_driver_wait_for (mc_map_canvas_is_complete (canvas));
  return mc_map_canvas_get_view (canvas);
}

static gboolean
is_in_view (McPoint at)
{
  const McMapView *view = await_map ();
  const McVector spot = mc_map_view_locate (view, at);

  return MIN (spot.x, spot.y) > 0 && spot.x < view->width && spot.y < view->height;
}

static void
click_on_map (McPoint at)
{
  GtkWidget *map = mc_driver_find (MC_TYPE_MAP);
  GtkNative *window = gtk_widget_get_native (map);
  const graphene_point_t drawn = mc_map_locate (MC_MAP (map), at);
  double x = 0, y = 0, frame_x = 0, frame_y = 0;

  gtk_widget_translate_coordinates (map, GTK_WIDGET (window), drawn.x, drawn.y, &x, &y);
  gtk_native_get_surface_transform (window, &frame_x, &frame_y);
  mc_driver_xdotool ("getwindowfocus mousemove --window %%1 %d %d mousedown 1 mouseup 1",
                     (int) (x + frame_x), (int) (y + frame_y));
}

static void
test_map_travel (void)
{
  McJourney *journey = mc_bot_start ("1", NULL);

  mc_bot_walk_to (journey, (McChunkId){ -3, 0 });
  mc_cave_driver_show (journey);
  mc_driver_click_text ("Map");
  await_map ();
  click_on_map (mc_bot_beacon (journey, MC_LEFT));
  mc_assert_point (state ()->lamp, -3, 0);
  click_on_map (beacon_of (journey, MC_HOME));
  mc_driver_wait_for (state ()->lamp.x == 0);
  g_assert_null (mc_driver_find (MC_TYPE_MAP));
  mc_driver_stop ();
}

static void
test_map_by_keys (void)
{
  mc_cave_driver_show (mc_bot_start_with (1, "22", NULL));
  mc_driver_hover_cell ((McPoint){ 20, 20 });
  mc_driver_keys ("m");
  mc_cave_driver_wait_for_text ("Compass: Great Hall. It is 5 hops away: 5 right and 5 up.");
  mc_driver_keys ("Right");
  mc_cave_driver_wait_for_text ("This beacon is not lit yet. It is 1 hop away: 1 right.");
  mc_driver_keys ("Return Right Right Right Right Up Up Up Up Up");
  mc_cave_driver_wait_for_text ("Great Hall · Open, not yet solved\nNo light has come here yet.");
  mc_driver_keys ("Home");
  mc_cave_driver_wait_for_text ("This is the beacon at home. The lamp stands there.");
  mc_driver_stop ();
}

static void
test_fit (void)
{
  McJourney *journey = mc_bot_start ("1", NULL);
  const McChunkId end = { 300, 0 };

  light_up (journey, (McChunkId){ 2, 0 }, end);
  mc_cave_driver_show (journey);
  mc_driver_keys ("m");
  g_assert_false (is_in_view (beacon_of (journey, end)));
  mc_driver_keys ("f");
  g_assert_true (is_in_view (beacon_of (journey, end)));
  g_assert_true (is_in_view (beacon_of (journey, MC_HOME)));

  const double least = await_map ()->scale;
  mc_driver_keys ("plus plus");
  g_assert_cmpfloat (await_map ()->scale, >, least);
  mc_driver_keys ("minus minus minus");
  g_assert_cmpfloat (await_map ()->scale, ==, least);
  mc_driver_stop ();
}

static void
test_known_places (void)
{
  g_autoptr (McJourney) journey = mc_bot_start ("1", NULL);
  g_autoptr (McChart) chart = mc_chart_new (journey);
  const McItinerary itinerary = mc_itinerary_of (chart->cave);
  const McChunkId first_room = mc_chunk_id_step (MC_HOME, itinerary.heading);
  const McChunkId vault = mc_chunk_id_step (MC_HOME, mc_direction_clockwise (itinerary.heading));

  g_assert_cmpint (mc_chart_find (chart, itinerary.halls[0])->standing, ==, MC_STANDING_UNSOLVED);
  g_assert_null (mc_chart_find (chart, itinerary.halls[1]));
  g_assert_null (mc_chart_find (chart, itinerary.source));
  g_assert_cmpint (mc_chart_find (chart, first_room)->standing, ==, MC_STANDING_UNKNOWN);
  g_assert_cmpint (mc_chart_find (chart, vault)->standing, ==, MC_STANDING_SEALED);
}

static int
count_pieces_in_room (McJourney *journey, const McChartedChunk *charted, guint *n_beams)
{
  const McRoomPlan plan = mc_room_plan_of (mc_journey_get_cave (journey), charted->delta.id);
  McMapChunk *chunk = mc_map_chunk_new (journey, charted);
  int count = 0;

  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    count += mc_room_plan_is_inside (&plan, mc_chunk_point (i))
             && chunk->figures[i].piece != MC_PIECE_WALL;
  *n_beams = chunk->beams->len;
  mc_map_chunk_free (chunk);
  return count;
}

static void
test_dark_room (void)
{
  g_autoptr (McJourney) journey = mc_bot_start ("1", NULL);
  guint n_beams = 0;

  mc_bot_hop (journey, mc_itinerary_of (mc_journey_get_cave (journey)).heading);
  mc_bot_solve_room (journey);

  g_autoptr (McChart) chart = mc_chart_new (journey);
  McChartedChunk chunk = *mc_chart_find (chart, chart->lamp);
  g_assert_cmpint (count_pieces_in_room (journey, &chunk, &n_beams), >, 0);
  g_assert_cmpuint (n_beams, >, 0);
  /* A room can be stored, and all its cells seen from outside, before the lamp comes. */
  chunk.delta.room = MC_ROOM_DARK;
  g_assert_cmpint (count_pieces_in_room (journey, &chunk, &n_beams), ==, 0);
  g_assert_cmpuint (n_beams, ==, 0);
}

static void
test_journal_compass (void)
{
  McJourney *journey = mc_bot_start ("1", NULL);

  mc_bot_walk_to (journey, (McChunkId){ -2, 0 });
  mc_cave_driver_show (journey);
  mc_driver_keys ("j");
  mc_cave_driver_wait_for_text ("Go here next, and win");
  mc_cave_driver_wait_for_text ("2/9 beacons");
  mc_driver_keys ("Down Return");
  mc_cave_driver_wait_for_text ("The compass has a new goal: Home.");
  g_assert_cmpint (state ()->compass.kind, ==, MC_PLACE_HOME);
  g_assert_true (gtk_widget_is_focus (mc_driver_find (MC_TYPE_BOARD)));

  mc_driver_keys ("j");
  mc_driver_click_text ("Go here next, and win");
  mc_driver_wait_for (state ()->compass.kind == MC_PLACE_NONE);
  g_assert_null (mc_driver_find (MC_TYPE_JOURNAL_VIEW));
  mc_driver_stop ();
}

static void
test_journal_travel (void)
{
  McJourney *journey = mc_bot_start ("1", NULL);

  mc_bot_walk_to (journey, (McChunkId){ -2, 0 });
  mc_cave_driver_show (journey);
  mc_driver_keys ("j");
  mc_driver_settle ();
  mc_driver_keys ("Down Tab shift+Tab Tab Return");
  mc_driver_wait_for (state ()->lamp.x == 0);
  g_assert_cmpint (state ()->compass.kind, ==, MC_PLACE_NONE);
  g_assert_null (mc_driver_find (MC_TYPE_JOURNAL_VIEW));
  mc_driver_stop ();
}

static void
test_long_journal (void)
{
  McJourney *journey = mc_bot_start_with (1, "1", NULL);

  light_up (journey, (McChunkId){ 2, 0 }, (McChunkId){ 900, 0 });
  mc_cave_driver_show (journey);
  mc_driver_keys ("j");
  mc_cave_driver_wait_for_text ("Ice Tongs");
  g_assert_null (mc_driver_find_text ("The Source"));
  mc_driver_keys ("End");
  mc_cave_driver_wait_for_text ("900 hops");
  mc_driver_keys ("Return");
  mc_driver_wait_for (state ()->compass.kind == MC_PLACE_REGION);
  mc_assert_point (state ()->compass.id, 900, 0);
  mc_driver_stop ();
}

/* Returns: (transfer full): a journey in the Source's room, with every tool. */
static McJourney *
start_at_source (void)
{
  McJourney *journey = mc_bot_start ("1", NULL);
  const McChunkId source = mc_itinerary_of (mc_journey_get_cave (journey)).source;

  mc_world_store_get_state (mc_journey_get_store (journey))->totals.tools =
      (1 << MC_N_CAVE_TOOLS) - 1;
  light_up (journey, (McChunkId){ source.x - 1, source.y }, source);
  g_assert_true (mc_journey_travel (journey, source));
  mc_journey_enter_room (journey);
  return journey;
}

static void
test_ending (void)
{
  McJourney *journey = mc_cave_driver_show (start_at_source ());

  while (!state ()->totals.has_source)
    mc_bot_step_in_room (journey);
  mc_cave_driver_wait_for_text ("The Source Is Lit");
  mc_driver_wait_for (!mc_cave_ending_web_is_moving (mc_driver_find (MC_TYPE_CAVE_ENDING_WEB)));
  mc_driver_keys ("Return");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_BOARD) != NULL);
  g_assert_false (state ()->in_room);

  mc_driver_keys ("j");
  mc_driver_click_text ("See the Ending Again");
  mc_cave_driver_wait_for_text ("The Source Is Lit");
  mc_driver_keys ("Escape");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_BOARD) != NULL);
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/map/travels-to-lit-beacons-only", test_map_travel);
  g_test_add_func ("/map/tells-the-keyboard-where-it-is", test_map_by_keys);
  g_test_add_func ("/map/zooms-out-to-the-whole-journey", test_fit);
  g_test_add_func ("/map/knows-only-what-is-sighted-or-next", test_known_places);
  g_test_add_func ("/map/shows-nothing-inside-a-dark-room", test_dark_room);
  g_test_add_func ("/journal/sets-the-compass", test_journal_compass);
  g_test_add_func ("/journal/travels-by-keys", test_journal_travel);
  g_test_add_func ("/journal/reaches-its-last-region", test_long_journal);
  g_test_add_func ("/ending/follows-the-win-at-the-source-and-can-be-seen-again", test_ending);
  return g_test_run ();
}
