#include "mc-light-lanes.h"
#include "mc-test.h"
#include "mc-visibility.h"

static McSeenArea *
see (const char *rows, int reach, gboolean with_fog)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);
  g_autofree guint8 *light = g_malloc0 (mc_grid_n_cells (grid));
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, grid);
  mc_light_cast (light, grid, &beam);
  return mc_visibility_see_scene (
      &(McScene){ grid, &beam, with_fog ? light : NULL, mc_grid_has_colors (grid, MC_MIRRORS (0)) },
      (McAnimationProgress){ reach });
}

static McSeenCell
spot (const McSeenArea *seen, int x, int y)
{
  return *mc_seen_area_at (seen, (McPoint){ x, y });
}

static void
test_only_targets_and_crystals_show_in_the_dark (void)
{
  g_autofree McSeenArea *seen = see ("►....\n"
                                     ".....\n"
                                     "◆▽╱~.",
                                     G_MAXINT, TRUE);

  g_assert_cmpint (spot (seen, 0, 2).cell.piece, ==, MC_PIECE_CRYSTAL);
  g_assert_true (mc_cell_equal (spot (seen, 1, 2).cell, MC_CELL (MC_PIECE_TARGET, MC_DOWN)));
  for (int x = 2; x < 5; x++)
    g_assert_cmpmem (mc_seen_area_at (seen, (McPoint){ x, 2 }), sizeof (McSeenCell),
                     &(McSeenCell){ 0 }, sizeof (McSeenCell));
}

static void
test_beam_turns_in_a_mirror_and_strikes_rock (void)
{
  g_autofree McSeenArea *seen = see ("►.\\\n"
                                     "...\n"
                                     "███",
                                     G_MAXINT, TRUE);

  g_assert_cmpuint (spot (seen, 0, 0).arms, ==, 1U << MC_RIGHT);
  g_assert_cmpuint (spot (seen, 1, 0).arms, ==, MC_ARMS_ACROSS);
  g_assert_cmpuint (spot (seen, 2, 0).arms, ==, 1U << MC_LEFT | 1U << MC_DOWN);
  g_assert_cmpuint (spot (seen, 2, 1).strikes, ==, 1U << MC_DOWN);
}

static void
test_no_beam_runs_between_portals (void)
{
  g_autofree McSeenArea *seen = see ("►1.1.█", G_MAXINT, FALSE);

  g_assert_cmpuint (spot (seen, 1, 0).arms, ==, 1U << MC_LEFT);
  g_assert_cmpuint (spot (seen, 2, 0).arms, ==, 0);
  g_assert_cmpuint (spot (seen, 3, 0).arms, ==, 1U << MC_RIGHT);
}

static void
test_no_beam_runs_between_portals_side_by_side (void)
{
  g_autofree McSeenArea *seen = see ("►11.█", G_MAXINT, FALSE);

  g_assert_cmpuint (spot (seen, 1, 0).arms, ==, 1U << MC_LEFT);
  g_assert_cmpuint (spot (seen, 2, 0).arms, ==, 1U << MC_RIGHT);
}

static void
test_pieces_light_up_when_the_beam_reaches_them (void)
{
  g_autofree McSeenArea *early = see ("►◆◁◆▷", 2, FALSE), *late = see ("►◆◁◆▷", G_MAXINT, FALSE);

  g_assert_true (spot (early, 1, 0).lit);
  g_assert_false (spot (early, 3, 0).lit);
  g_assert_false (spot (early, 4, 0).lit);
  g_assert_false (spot (late, 2, 0).lit);
  g_assert_true (spot (late, 4, 0).lit);
}

static void
test_beam_fades_towards_the_edge (void)
{
  g_autofree McSeenArea *seen = see ("►....", G_MAXINT, TRUE);

  for (int x = 1; x < 5; x++)
    g_assert_cmpint (spot (seen, x, 0).fade, ==, x - 1);
  g_assert_false (spot (seen, 4, 0).strikes);
}

static void
test_the_spectrum_in_the_dark (void)
{
  g_autofree McSeenArea *seen =
      see ("R = red crystal\nB = bat\nW = switch 1\nD = door 1\nF = blue filter\n"
           "►.W..\n"
           ".....\n"
           "RBWDF",
           G_MAXINT, TRUE);

  g_assert_cmpint (spot (seen, 0, 2).cell.color, ==, MC_RED);
  g_assert_cmpint (spot (seen, 1, 2).cell.piece, ==, MC_PIECE_BAT);
  for (int x = 2; x < 5; x++)
    g_assert_cmpmem (&seen->spots[2 * 5 + x], sizeof (McSeenCell), &(McSeenCell){ 0 },
                     sizeof (McSeenCell));
}

static void
test_filter_stops_light_and_ground_takes_its_hue (void)
{
  g_autofree McSeenArea *seen = see ("R = red filter\nB = blue filter\n"
                                     "►.R.B.\n"
                                     "██████",
                                     G_MAXINT, TRUE);

  g_assert_cmpint (spot (seen, 1, 1).hue, ==, MC_WHITE);
  g_assert_cmpint (spot (seen, 3, 1).hue, ==, MC_RED);
  g_assert_cmpuint (spot (seen, 4, 0).arms, ==, 1U << MC_LEFT);
}

static void
test_only_light_that_goes_the_same_way_mixes (void)
{
  g_autofree McSeenArea *seen =
      see ("R = red lamp right\nG = green lamp right\nB = blue lamp left\n"
           "█RG.B█",
           G_MAXINT, TRUE);
  McLightLane lanes[MC_MAX_LIGHT_LANES];

  g_assert_cmpint (mc_light_lanes_find (spot (seen, 3, 0), lanes), ==, 4);
  g_assert_cmpint (lanes[0].color, ==, MC_YELLOW);
  g_assert_cmpint (lanes[1].color, ==, MC_BLUE);
  g_assert_cmpfloat (lanes[0].offset, !=, lanes[1].offset);
}

static void
test_white_light_is_amber_only_without_colours (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("►.▷");
  g_autofree McSeenArea *plain = see ("►.▷", G_MAXINT, TRUE);
  g_autofree McSeenArea *colored = see ("T = yellow target right\n►.T", G_MAXINT, TRUE);

  g_assert_cmpint (mc_side_color (spot (plain, 1, 0).leaving, MC_RIGHT), ==, MC_NO_COLOR);
  g_assert_cmpint (mc_side_color (spot (colored, 1, 0).leaving, MC_RIGHT), ==, MC_WHITE);
  g_assert_false (spot (colored, 2, 0).lit);
  g_assert_false (mc_grid_has_colors (grid, (McStock){ .counts[MC_STOCK_SPLITTER] = 1 }));
  g_assert_true (mc_grid_has_colors (grid, (McStock){ .counts[MC_STOCK_BLUE_PRISM] = 1 }));
}

static void
test_urgency (void)
{
  g_autofree McSeenArea *whole = see ("►...█", G_MAXINT, FALSE);
  g_autofree McSeenArea *begun = see ("►...█", 2, FALSE);
  g_autofree McSeenArea *foggy = see ("►...█", G_MAXINT, TRUE);
  g_autofree McSeenArea *other = see ("►.~.█", G_MAXINT, FALSE);

  g_assert_cmpint (mc_seen_area_compare (whole, whole), ==, MC_CHANGE_NONE);
  g_assert_cmpint (mc_seen_area_compare (begun, whole), ==, MC_CHANGE_BEAM);
  g_assert_cmpint (mc_seen_area_compare (whole, other), ==, MC_CHANGE_MORE);
  foggy->spots[4] = (McSeenCell){ 0 };
  g_assert_cmpint (mc_seen_area_compare (foggy, whole), ==, MC_CHANGE_LIGHT);
  g_assert_cmpint (mc_seen_area_compare (whole, foggy), ==, MC_CHANGE_MORE);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/visibility/only-targets-and-crystals-show-in-the-dark",
                   test_only_targets_and_crystals_show_in_the_dark);
  g_test_add_func ("/visibility/beam-turns-in-a-mirror-and-strikes-rock",
                   test_beam_turns_in_a_mirror_and_strikes_rock);
  g_test_add_func ("/visibility/no-beam-runs-between-portals", test_no_beam_runs_between_portals);
  g_test_add_func ("/visibility/no-beam-runs-between-portals-side-by-side",
                   test_no_beam_runs_between_portals_side_by_side);
  g_test_add_func ("/visibility/pieces-light-up-when-the-beam-reaches-them",
                   test_pieces_light_up_when_the_beam_reaches_them);
  g_test_add_func ("/visibility/beam-fades-towards-the-edge", test_beam_fades_towards_the_edge);
  g_test_add_func ("/visibility/colours-and-bats-show-in-the-dark-but-no-open-door",
                   test_the_spectrum_in_the_dark);
  g_test_add_func ("/visibility/filter-stops-light-and-ground-takes-its-hue",
                   test_filter_stops_light_and_ground_takes_its_hue);
  g_test_add_func ("/visibility/only-light-that-goes-the-same-way-mixes",
                   test_only_light_that_goes_the_same_way_mixes);
  g_test_add_func ("/visibility/white-light-is-amber-only-without-colours",
                   test_white_light_is_amber_only_without_colours);
  g_test_add_func ("/visibility/new-piece-or-darkness-is-more-urgent-than-light", test_urgency);
  return g_test_run ();
}
