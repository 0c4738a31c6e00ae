#include "mc-light.h"
#include "mc-test.h"

static McOutcome outcome;

static void
trace (McBeam *beam, const char *rows)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);

  mc_beam_trace (beam, grid);
  outcome = mc_judge (grid, beam);
}

static void
test_eight_reflections (void)
{
  static const struct
  {
    const char *rows;
    McDirection leaves;
  } cases[] = {
    { "...\n►/.\n...", MC_UP },    { "...\n./◄\n...", MC_DOWN }, { ".▼.\n./.\n...", MC_LEFT },
    { "...\n./.\n.▲.", MC_RIGHT }, { "...\n►╲.\n...", MC_DOWN }, { "...\n.╲◄\n...", MC_UP },
    { ".▼.\n.╲.\n...", MC_RIGHT }, { "...\n.╲.\n.▲.", MC_LEFT },
  };
  g_auto (McBeam) beam = MC_BEAM_INIT;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      trace (&beam, cases[i].rows);
      g_assert_cmpint (beam.n_steps, ==, 2);
      g_assert_cmpint (mc_test_step (&beam, 1).direction, ==, cases[i].leaves);
      g_assert_cmpint (beam.reflections, ==, 1);
    }
}

static void
test_each_end (void)
{
  static const struct
  {
    const char *rows;
    McBeamEnd end;
    int n_steps;
  } cases[] = {
    { "►.~█.", MC_BEAM_WALL, 2 },    { "►.♣..", MC_BEAM_WALL, 1 }, { "►█...", MC_BEAM_WALL, 0 },
    { ".....", MC_BEAM_WALL, 0 },    { "►....", MC_BEAM_EDGE, 4 }, { "►.▷..", MC_BEAM_TARGET, 2 },
    { "╱►╲\n╲.╱", MC_BEAM_LOOP, 6 }, { "1.►.1", MC_BEAM_LOOP, 5 },
  };
  g_auto (McBeam) beam = MC_BEAM_INIT;

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      trace (&beam, cases[i].rows);
      g_assert_cmpint (mc_beam_last (&beam)->end, ==, cases[i].end);
      g_assert_cmpint (beam.n_steps, ==, cases[i].n_steps);
      g_assert_cmpint (outcome.is_won, ==, cases[i].end == MC_BEAM_TARGET);
    }
}

static void
test_wrong_side_then_right_side (void)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;

  trace (&beam, "►.△.█\n"
                "....█");
  g_assert_false (outcome.is_won);
  mc_assert_point (outcome.missed_target, 2, 0);

  trace (&beam, "►.△\\█\n"
                "..\\/█");
  g_assert_true (outcome.is_won);
  g_assert_cmpint (beam.n_steps, ==, 6);
  g_assert_cmpint (outcome.n_pieces, ==, 3);
}

static void
test_crosses_its_lamp (void)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;

  trace (&beam, "△.\n"
                "►╲\n"
                "╲╱");
  g_assert_true (outcome.is_won);
}

static void
test_portals (void)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;

  trace (&beam, "►1█..\n"
                "..12▷");
  g_assert_true (outcome.is_won);
  g_assert_cmpint (beam.n_steps, ==, 4);
  mc_assert_point (mc_test_step (&beam, 0).at, 1, 0);
  mc_assert_point (mc_test_step (&beam, 1).at, 2, 1);
}

static void
test_needs_every_crystal (void)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;

  trace (&beam, ".△.\n"
                "►◆╲\n"
                "◆╲╱");
  g_assert_cmpint (mc_beam_last (&beam)->end, ==, MC_BEAM_TARGET);
  g_assert_cmpint (outcome.n_crystals, ==, 1);
  g_assert_false (outcome.is_won);
}

static void
test_two_lamps (void)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;

  trace (&beam, "►1█1.▷\n"
                "►..╲█.\n"
                "...▽..");
  g_assert_true (outcome.is_won);
  g_assert_cmpint (outcome.n_targets, ==, 2);
  g_assert_cmpint (beam.n_segments, ==, 5);
  for (const McSegment *leg = beam.segments; leg < beam.segments + beam.n_segments; leg++)
    {
      g_assert_cmpint (leg->is_jump, ==, leg->from.x == 1);
      if (leg->end == MC_BEAM_TARGET)
        g_assert_cmpint (leg->distance + leg->length, ==, 4);
    }
}

static void
test_change (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("►..╲..\n"
                                          "►....█");
  g_auto (McBeam) old = MC_BEAM_INIT, beam = MC_BEAM_INIT;

  mc_beam_trace (&old, grid);
  mc_grid_set (grid, (McPoint){ 3, 0 }, MC_CELL (MC_PIECE_FLOOR, 0));
  mc_beam_trace (&beam, grid);
  mc_beam_measure_from_change (&beam, grid, &old, G_MAXINT);
  g_assert_cmpint (beam.segments[0].distance, ==, -3);
  g_assert_cmpint (beam.segments[1].distance + beam.segments[1].length, <, 0);
  mc_beam_measure_from_change (&beam, grid, &old, 2);
  g_assert_cmpint (beam.segments[1].distance, ==, -2);
}

static void
test_has_no_step_limit (void)
{
  enum
  {
    SIDE = 100
  };
  g_autoptr (McGrid) grid = mc_grid_new (SIDE, SIDE);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  for (int i = 0; i < SIDE * SIDE; i++)
    {
      const McPoint at = mc_grid_point (grid, i);

      grid->cells[i] = at.x % (SIDE - 1) != 0 ? MC_CELL (MC_PIECE_FLOOR, 0)
                                              : MC_CELL (MC_PIECE_FIXED_MIRROR,
                                                         at.y % 2 == 0 ? MC_BACKSLASH : MC_SLASH);
    }
  mc_grid_set (grid, (McPoint){ 0, 0 }, MC_CELL (MC_PIECE_LAMP, MC_RIGHT));
  mc_grid_set (grid, (McPoint){ 0, SIDE - 1 }, MC_CELL (MC_PIECE_TARGET, MC_LEFT));
  mc_beam_trace (&beam, grid);
  g_assert_true (mc_judge (grid, &beam).is_won);
  g_assert_cmpint (beam.n_steps, ==, SIDE * SIDE - 1);
}

static void
assert_light (guint8 *light, const char *rows, const char *expected)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);
  g_auto (McBeam) beam = MC_BEAM_INIT;
  g_autoptr (GString) drawn = g_string_new (NULL);

  mc_beam_trace (&beam, grid);
  mc_light_cast (light, grid, &beam);
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    g_string_append_printf (drawn, "%s%c", i > 0 && i % grid->width == 0 ? "\n" : "",
                            ".mhF"[light[i]]);
  g_assert_cmpstr (drawn->str, ==, expected);
}

static void
test_light_and_memory (void)
{
  guint8 light[15] = { 0 };

  assert_light (light,
                "█████\n"
                "█►█.█\n"
                "█████",
                ".....\n"
                ".F...\n"
                ".....");
  assert_light (light,
                "█████\n"
                "█►..█\n"
                "█████",
                "..hh.\n"
                ".FFFh\n"
                "..hh.");
  assert_light (light,
                "██.██\n"
                "█►/.█\n"
                "█████",
                ".hFh.\n"
                ".FFhm\n"
                "..hm.");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/beam/reflects-in-all-eight-ways", test_eight_reflections);
  g_test_add_func ("/beam/ends-at-wall-edge-target-or-loop", test_each_end);
  g_test_add_func ("/beam/passes-target-from-wrong-side-and-wins-from-right",
                   test_wrong_side_then_right_side);
  g_test_add_func ("/beam/crosses-its-lamp", test_crosses_its_lamp);
  g_test_add_func ("/beam/jumps-between-twins-and-passes-a-lone-portal", test_portals);
  g_test_add_func ("/beam/needs-every-crystal-and-counts-each-once", test_needs_every_crystal);
  g_test_add_func ("/beam/has-no-step-limit", test_has_no_step_limit);
  g_test_add_func ("/light/reaches-neighbours-and-fades-to-memory", test_light_and_memory);
  g_test_add_func ("/beam/each-lamp-has-its-own-distances-and-end", test_two_lamps);
  g_test_add_func ("/beam/tells-where-it-parts-from-another", test_change);
  return g_test_run ();
}
