#include "mc-bot.h"
#include "mc-placements-text.h"
#include "mc-sweep.h"
#include "mc-test.h"
#include "mc-world-list.h"

static void
test_cleared_growth_stays (void)
{
  g_autofree char *folder = NULL;
  g_autoptr (McJourney) journey = mc_bot_start ("3", &folder);
  const McPoint door = mc_bot_knock_at_pocket (journey);
  const McChunkId there = mc_journey_get_state (journey)->lamp;
  McCell cell;

  mc_bot_click (journey, door);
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

  mc_bot_click (journey, door);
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
  g_autoptr (McJourney) journey = mc_bot_start ("1", &folder);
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
  g_assert_cmpuint (mc_journey_get_state (journey)->recent->len, <=, 2);
}

static void
test_version_1 (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "3-1", NULL);
  const char *const names[] = { "world.json", "regions/0_0.json" };

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *path = g_build_filename (folder, names[i], NULL);
      g_autofree char *text = mc_bot_read_sample (names[i]);

      mc_test_write (path, text);
    }

  g_autoptr (McJourney) journey = mc_bot_open (folder);
  const McWorldState *state = mc_journey_get_state (journey);
  const McDelta pocket = mc_journey_get_delta (journey, (McChunkId){ 1, 0 });
  g_assert_cmpstr (state->name, ==, "Test");
  mc_assert_point (state->lamp, 1, 4);
  g_assert_cmpint (state->totals.beacons, ==, 7);
  g_assert_cmpint (state->totals.crystals, ==, mc_cell_set_count (&pocket.collected));
  g_assert_cmpint (mc_cell_set_count (&pocket.cleared), ==, 1);
  g_assert_cmpint (mc_attempt_get_outcome (mc_journey_get_attempt (journey)).n_pieces, ==, 3);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/saving/growth-stays-cleared-after-unloading-and-a-restart",
                   test_cleared_growth_stays);
  g_test_add_func ("/saving/lamp-mirrors-and-fog-come-back", test_stay_resumes);
  g_test_add_func ("/saving/an-untouched-chunk-costs-nothing", test_untouched_is_free);
  g_test_add_func ("/saving/a-world-of-version-1-opens", test_version_1);
  g_test_add_func ("/saving/pencil-marks-and-the-light-of-a-sweep-are-kept",
                   test_marks_and_swept_light_stay);
  return g_test_run ();
}
