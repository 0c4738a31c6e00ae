#include "mc-placements-text.h"
#include "mc-sweep.h"
#include "mc-test-world.h"
#include "mc-test.h"
#include "mc-world-list.h"

static void
test_broken_seal_stays (void)
{
  g_autofree char *folder = NULL;
  g_autoptr (McJourney) journey = mc_bot_start ("3", &folder);
  const McPoint door = mc_bot_knock_at_pocket (journey);
  const McChunkId there = mc_journey_get_state (journey)->lamp;
  McCell cell;

  mc_bot_blast (journey, door);
  g_assert_cmpint (mc_journey_get_state (journey)->totals.crystals, >, 0);
  mc_bot_walk_to (journey, (McChunkId){ there.x, there.y - 4 });
  g_assert_true (mc_journey_save (journey, NULL));
  g_assert_false (mc_chunk_cache_is_loaded (mc_journey_get_cache (journey), there));
  g_assert_null (mc_deltas_find (mc_journey_get_state (journey)->recent, there));
  mc_bot_hop (journey, MC_UP);

  const McWorldTotals before = mc_journey_get_state (journey)->totals;
  g_clear_object (&journey);
  journey = mc_bot_open (folder);
  g_assert_true (mc_journey_travel (journey, there));
  g_assert_cmpint (mc_journey_look (journey, door, &cell), !=, MC_LIGHT_DARK);
  g_assert_cmpint (cell.piece, ==, MC_PIECE_FLOOR);
  g_assert_cmpint (mc_journey_get_state (journey)->totals.crystals, ==, before.crystals);
  g_assert_cmpint (mc_journey_get_state (journey)->totals.sparks, ==, before.sparks);
}

static void
test_stay_resumes (void)
{
  g_autofree char *folder = NULL;
  g_autoptr (McJourney) journey = mc_bot_start ("3", &folder);
  const McPoint door = mc_bot_knock_at_pocket (journey);

  mc_bot_blast (journey, door);
  mc_bot_click (journey, door);

  g_autoptr (McAttempt) before = g_object_ref (mc_journey_get_attempt (journey));
  g_clear_object (&journey);
  journey = mc_bot_open (folder);

  McAttempt *after = mc_journey_get_attempt (journey);
  g_autofree char *expected = mc_grid_to_text (mc_attempt_get_grid (before));
  g_autofree char *found = mc_grid_to_text (mc_attempt_get_grid (after));
  const int n_cells = mc_grid_n_cells (mc_attempt_get_grid (after));
  g_assert_cmpstr (found, ==, expected);
  g_assert_cmpmem (mc_attempt_get_light (after), n_cells, mc_attempt_get_light (before), n_cells);
  g_assert_cmpint (mc_attempt_get_sparks_left (after), ==, mc_attempt_get_sparks_left (before));
}

static void
test_marks_and_swept_light_stay (void)
{
  g_autofree char *folder = NULL;
  g_autoptr (McJourney) journey = mc_bot_start_with (1, "1", &folder);
  g_autoptr (McAttempt) before = g_object_ref (mc_journey_get_attempt (journey));
  g_autoptr (GBytes) marks = mc_pencil_marks_from_text ("3,4 5,6,/");
  const McSegment leg = mc_attempt_get_beam (before)->segments[0];
  McSweep sweep;

  mc_attempt_set_pencil_marks (before, marks);
  g_assert_true (
      mc_sweep_begin (&sweep, before, leg.to, mc_stock_piece (MC_STOCK_MIRROR, MC_SLASH)));
  mc_sweep_move (&sweep, leg.from);
  mc_sweep_turn (&sweep);
  mc_sweep_move (&sweep, leg.to);
  g_assert_cmpint (mc_attempt_get_moves (before), ==, 1);
  g_clear_object (&journey);
  journey = mc_bot_open (folder);

  McAttempt *after = mc_journey_get_attempt (journey);
  const McGrid *grid = mc_attempt_get_grid (after);
  g_assert_true (g_bytes_equal (mc_attempt_get_pencil_marks (after), marks));
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    g_assert_cmpint (mc_attempt_knows (after, mc_grid_point (grid, i)), ==,
                     mc_attempt_knows (before, mc_grid_point (grid, i)));
  mc_bot_hop (journey, MC_LEFT);
  g_assert_true (mc_attempt_is_untouched (mc_journey_get_attempt (journey)));
}

static void
test_untouched_is_free (void)
{
  g_autofree char *folder = NULL;
  g_autofree char *regions = NULL;
  g_autoptr (McJourney) journey = mc_bot_start ("1", &folder);
  McCell cell;

  for (int x = -500; x < 500; x += MC_CHUNK_SIDE)
    mc_journey_look (journey, (McPoint){ x, x }, &cell);
  g_assert_true (mc_journey_save (journey, NULL));
  regions = g_build_filename (folder, "regions", NULL);
  g_assert_false (g_file_test (regions, G_FILE_TEST_EXISTS));
  g_assert_cmpint ((int) mc_journey_get_state (journey)->recent->len, <=, (int) MC_WINDOW_CHUNKS);
}

static void
assert_grid_comes_back (McTestWorld *world)
{
  g_autofree char *before = mc_grid_to_text (mc_journey_get_grid (world->journey));

  mc_test_world_open (world);

  g_autofree char *after = mc_grid_to_text (mc_journey_get_grid (world->journey));
  g_assert_cmpstr (after, ==, before);
}

static void
test_tools_stay (void)
{
  g_auto (McTestWorld) world = mc_test_world_new (1, "1", (McWorldTotals){ .tools = 7 });
  McAttempt *attempt = mc_journey_get_attempt (world.journey);
  const McSegment leg = mc_attempt_get_beam (attempt)->segments[0];

  for (McStockKind kind = MC_STOCK_SPLITTER; kind <= MC_STOCK_RED_PRISM; kind++)
    g_assert_true (mc_attempt_apply (attempt,
                                     (McMove){ MC_MOVE_PLACE, mc_segment_cell (&leg, (int) kind),
                                               .piece = mc_stock_piece (kind, MC_SLASH) },
                                     NULL));
  assert_grid_comes_back (&world);
  g_assert_cmpint (
      mc_stock_total (mc_attempt_get_stock_left (mc_journey_get_attempt (world.journey))), ==, 7);
}

/* Returns: whether any had been seen. */
static gboolean
turn_ice (McJourney *journey)
{
  const McGrid *grid = mc_journey_get_grid (journey);

  for (int i = 0; i < MC_WINDOW_CELLS; i++)
    if (grid->cells[i].piece == MC_PIECE_FIXED_MIRROR
        && mc_attempt_apply (mc_journey_get_attempt (journey),
                             (McMove){ MC_MOVE_CLICK, mc_grid_point (grid, i) }, NULL))
      return TRUE;
  return FALSE;
}

static void
test_turned_ice_stays (void)
{
  g_auto (McTestWorld) world =
      mc_test_world_new (2, "1", (McWorldTotals){ .tools = 1 << MC_CAVE_TOOL_TONGS });

  for (int hop = 0; !turn_ice (world.journey); hop++)
    {
      g_assert_cmpint (hop, <, 50);
      mc_bot_hop (world.journey, MC_RIGHT);
    }
  assert_grid_comes_back (&world);
}

static void
test_stray_marks_are_dropped (void)
{
  g_auto (McTestWorld) world = mc_test_world_copy_sample ("version-1");
  g_autoptr (GBytes) marks = mc_pencil_marks_from_text ("3,4");

  mc_test_world_edit (&world, "world.json", "{", "{\"pencil\":\"3,4 99,99\",");
  mc_test_world_open (&world);
  g_assert_true (
      g_bytes_equal (mc_attempt_get_pencil_marks (mc_journey_get_attempt (world.journey)), marks));
}

static void
test_edge_of_the_range (void)
{
  g_auto (McTestWorld) world = { mc_world_list_create ("Far", "1", MC_GENERATOR_VERSION, NULL) };
  g_autoptr (McWorldState) state = mc_world_state_read_or_recover (world.folder, NULL);

  state->lamp = (McChunkId){ MC_MAX_CHUNK_COORDINATE, -MC_MAX_CHUNK_COORDINATE };
  g_assert_true (mc_world_state_write (state, world.folder, NULL));
  mc_test_world_open (&world);
  mc_bot_reach (world.journey, mc_bot_beacon (world.journey, MC_RIGHT));
  mc_bot_follow_compass (world.journey);
  mc_test_world_open (&world);
  g_assert_cmpstr (mc_journey_get_state (world.journey)->name, ==, "Far");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/saving/a-seal-stays-broken-after-unloading-and-a-restart",
                   test_broken_seal_stays);
  g_test_add_func ("/saving/lamp-mirrors-and-fog-come-back", test_stay_resumes);
  g_test_add_func ("/saving/an-untouched-chunk-costs-nothing", test_untouched_is_free);
  g_test_add_func ("/saving/splitter-and-prism-come-back", test_tools_stay);
  g_test_add_func ("/saving/turned-ice-comes-back", test_turned_ice_stays);
  g_test_add_func ("/saving/marks-outside-the-window-are-dropped", test_stray_marks_are_dropped);
  g_test_add_func ("/saving/play-at-the-edge-of-the-range-damages-nothing", test_edge_of_the_range);
  g_test_add_func ("/saving/pencil-marks-and-the-light-of-a-sweep-are-kept",
                   test_marks_and_swept_light_stay);
  return g_test_run ();
}
