#include "mc-test.h"
#include "mc-trials.h"

static McVerdict *
solve_grid (const McGrid *grid, int max_mirrors)
{
  const McSolveOptions options = mc_solve_options_for_level (grid, MC_MIRRORS (max_mirrors));

  return mc_solve (grid, &options, NULL);
}

static McVerdict *
solve (const char *rows, int max_mirrors)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);

  return solve_grid (grid, max_mirrors);
}

typedef struct
{
  const char *name;
  int max_mirrors;
  McVerdict want;
  const char *rows;
} Fixture;

#define WON(mirrors, solutions, turns)                                                             \
  {                                                                                                \
    MC_SOLVABLE, mirrors, .n_solutions = (solutions), .reflections = (turns)                       \
  }
#define LOST(needed)                                                                               \
  {                                                                                                \
    MC_UNSOLVABLE, .needed_mirrors = (needed)                                                      \
  }

static const Fixture fixtures[] = {
  { "/solver/needs-no-mirror-for-a-straight-line", 3, WON (0, 1, 0), "►..▷\n" },
  { "/solver/finds-one-mirror", 1, WON (1, 1, 1),
    "...△\n"
    "►...\n" },
  { "/solver/winds-through-a-maze", 9, WON (5, 1, 6),
    "►..█...█.\n"
    "██.█.█.█.\n"
    "██.█.█.█.\n"
    "██╲..█..▷\n" },
  { "/solver/counts-the-best-solutions", 4, WON (2, 3, 2),
    "....▷\n"
    "►....\n" },
  { "/solver/says-what-a-small-budget-lacks", 1, LOST (2),
    "....▷\n"
    "►....\n" },
  { "/solver/knows-a-sealed-target", 99, LOST (MC_NEEDED_IMPOSSIBLE),
    "...█.▷\n"
    "►..♣..\n" },
  { "/solver/breaks-out-of-a-loop", 3, WON (1, 1, 1),
    "╱►.╲\n"
    "╲.~╱\n"
    "██▽█\n" },
  { "/solver/never-meets-the-lamp-head-on", 99, LOST (MC_NEEDED_IMPOSSIBLE),
    "███...\n"
    "◁►~...\n"
    "███...\n" },
  { "/solver/never-passes-the-target-backwards-to-win", 99, LOST (MC_NEEDED_IMPOSSIBLE),
    "███...\n"
    "►.◁...\n"
    "███...\n" },
  { "/solver/goes-through-portals", 1, WON (1, 1, 1),
    "►1█.△\n"
    "███1.\n" },
  { "/solver/passes-a-lone-portal", 0, WON (0, 1, 0), "►1▷\n" },
  { "/solver/takes-a-placed-mirror-as-fixed", 0, WON (0, 1, 1),
    "..△\n"
    "►./\n" },
  { "/solver/makes-a-detour-for-a-crystal", 9, WON (4, 1, 4),
    "█.◆.█\n"
    "►...▷\n" },
  { "/solver/says-what-a-crystal-would-take", 3, LOST (4),
    "█.◆.█\n"
    "►...▷\n" },
  { "/solver/uses-both-faces-of-a-mirror", 1, WON (1, 2, 6),
    "~~╱◆╲~\n"
    "►~.~~▷\n"
    "~~╲~╱~\n" },
  { "/solver/nests-one-ring-in-another", 2, WON (2, 4, 12),
    "█╱~╲███\n"
    "►.~~~~▷\n"
    "█~█~███\n"
    "█~╱.~╲█\n"
    "█╲~╱█◆█\n"
    "██╲~~╱█\n" },
  { "/solver/knows-a-crystal-in-a-corner", 99, LOST (MC_NEEDED_IMPOSSIBLE),
    "◆....\n"
    "►...▷\n" },
  { "/solver/knows-a-crystal-in-a-room-with-one-door", 99, LOST (MC_NEEDED_IMPOSSIBLE),
    "............█....\n"
    "............█.◆..\n"
    ".................\n"
    "............█....\n"
    "............█████\n"
    ".................\n"
    ".................\n"
    ".................\n"
    ".................\n"
    "►...............▷\n" },
  { "/solver/has-no-solution-without-a-lamp", 9, LOST (MC_NEEDED_IMPOSSIBLE), "..◆▷\n" },
  { "/solver/has-no-solution-without-a-target", 9, LOST (MC_NEEDED_IMPOSSIBLE), "►.◆.\n" },
  { "/solver/lights-sixteen-crystals", 0, WON (0, 1, 0), "►◆◆◆◆◆◆◆◆◆◆◆◆◆◆◆◆▷\n" },
  { "/solver/gives-no-verdict-on-seventeen-crystals",
    0,
    { MC_SOLVE_TIMEOUT },
    "►◆◆◆◆◆◆◆◆◆◆◆◆◆◆◆◆◆▷\n" },
};

static void
test_fixture (gconstpointer data)
{
  const Fixture *fixture = data;
  g_autoptr (McVerdict) verdict = solve (fixture->rows, fixture->max_mirrors);

  g_assert_cmpint (verdict->status, ==, fixture->want.status);
  g_assert_cmpint (verdict->min_mirrors, ==, fixture->want.min_mirrors);
  g_assert_cmpint (verdict->n_solutions, ==, fixture->want.n_solutions);
  g_assert_cmpint (verdict->reflections, ==, fixture->want.reflections);
  if (verdict->status == MC_UNSOLVABLE)
    g_assert_cmpint (verdict->needed_mirrors, ==, fixture->want.needed_mirrors);
}

static void
test_chosen_target (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("◆....\n"
                                          "►.▷.▷\n");
  McSolveOptions options = { MC_MIRRORS (9), { 4, 1 }, .max_solutions = 1 };

  mc_grid_set (grid, (McPoint){ 2, 0 }, MC_CELL (MC_PIECE_LIT_BEACON, MC_RIGHT));
  g_autoptr (McVerdict) verdict = mc_solve (grid, &options, NULL);
  g_assert_cmpint (verdict->min_mirrors, ==, 4);
  mc_assert_point (verdict->mirrors[0].at, 1, 1);
  mc_assert_point (verdict->mirrors[3].at, 3, 1);
}

/* Open floor with a lamp, a target and @n_crystals, of which no two are in line. */
static McGrid *
open_grid (int side, int n_crystals)
{
  McGrid *grid = mc_grid_new (side, side);

  for (int i = 0; i < side * side; i++)
    grid->cells[i] = MC_CELL (MC_PIECE_FLOOR, 0);
  mc_grid_set (grid, (McPoint){ 0, 0 }, MC_CELL (MC_PIECE_LAMP, MC_RIGHT));
  mc_grid_set (grid, (McPoint){ side - 1, side - 1 }, MC_CELL (MC_PIECE_TARGET, MC_RIGHT));
  for (int i = 1; i <= n_crystals; i++)
    mc_grid_set (grid, (McPoint){ i, i * 7 % 17 }, MC_CELL (MC_PIECE_CRYSTAL, 0));
  return grid;
}

/* Many beams here fail at the back of an earlier mirror, on a cell where another beam may turn. */
static void
test_no_false_dead_end (void)
{
  g_autoptr (McVerdict) verdict = solve ("........\n"
                                         "..△.◆◆..\n"
                                         ".◆◆◆◆...\n"
                                         "╱.◆◆.◆◆.\n"
                                         ".....╲..\n"
                                         "......◄╲\n"
                                         ".◆...◆╱.\n"
                                         "........\n",
                                         12);

  g_assert_cmpint (verdict->min_mirrors, ==, 9);
  g_assert_cmpint (verdict->n_solutions, ==, 10);
}

static void
test_stops_counting (void)
{
  g_autoptr (McGrid) grid = open_grid (120, 0);
  g_autoptr (McVerdict) verdict = solve_grid (grid, 99);

  g_assert_cmpint (verdict->min_mirrors, ==, 2);
  g_assert_cmpint (verdict->n_solutions, ==, MC_MAX_SOLUTIONS);
}

static void
test_many_crystals (void)
{
  g_autoptr (McGrid) grid = open_grid (18, 11);
  g_autoptr (McVerdict) verdict = solve_grid (grid, 99);

  /* Each leg between the first and the last lights one crystal, and the count must be even. */
  g_assert_cmpint (verdict->min_mirrors, ==, 12);
}

static void
test_far_past_budget (void)
{
  g_autoptr (McGrid) grid = open_grid (100, 16);
  g_autoptr (McVerdict) verdict = solve_grid (grid, 3);

  g_assert_cmpint (verdict->status, ==, MC_UNSOLVABLE);
  g_assert_cmpint (verdict->needed_mirrors, ==, MC_NEEDED_UNKNOWN);
}

static void
test_gives_up (void)
{
  g_autoptr (McGrid) grid = open_grid (100, 16);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  McSolveOptions options = mc_solve_options_for_level (grid, MC_MIRRORS (99));

  g_cancellable_cancel (cancellable);
  g_autoptr (McVerdict) cancelled = mc_solve (grid, &options, cancellable);
  g_assert_cmpint (cancelled->status, ==, MC_SOLVE_TIMEOUT);

  options.timeout = 0.001;
  g_autoptr (McVerdict) late = mc_solve (grid, &options, NULL);
  g_assert_cmpint (late->status, ==, MC_SOLVE_TIMEOUT);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (fixtures); i++)
    g_test_add_data_func (fixtures[i].name, &fixtures[i], test_fixture);
  g_test_add_func ("/solver/reaches-the-chosen-target-past-another", test_chosen_target);
  g_test_add_func ("/solver/forgets-a-failure-that-an-earlier-mirror-caused",
                   test_no_false_dead_end);
  g_test_add_func ("/solver/stops-counting-at-a-hundred", test_stops_counting);
  g_test_add_func ("/solver/sharpens-its-bounds-for-many-crystals", test_many_crystals);
  g_test_add_func ("/solver/does-not-look-far-past-the-budget", test_far_past_budget);
  g_test_add_func ("/solver/stops-when-cancelled-or-out-of-time", test_gives_up);
  return g_test_run ();
}
