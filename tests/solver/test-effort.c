#include "mc-effort.h"
#include "mc-test.h"
#include "mc-trials.h"

static int
effort_of (const char *rows, int max_mirrors)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);

  return mc_effort_estimate (grid, MC_MIRRORS (max_mirrors), 0, NULL);
}

static void
test_no_surprise (void)
{
  g_assert_cmpint (effort_of ("███████\n"
                              "█....△█\n"
                              "█.....█\n"
                              "█►....█\n"
                              "███████\n",
                              1),
                   ==, 1);
}

static void
test_hidden_rock (void)
{
  g_assert_cmpint (effort_of ("███████████\n"
                              "█........▷█\n"
                              "█.........█\n"
                              "██.████████\n"
                              "█.........█\n"
                              "█.........█\n"
                              "█►........█\n"
                              "███████████\n",
                              2),
                   >, 2);
}

static void
test_explores (void)
{
  /* With the dark taken for floor, no single mirror wins. */
  g_assert_cmpint (effort_of ("█████████\n"
                              "█.╱....▷█\n"
                              "█.......█\n"
                              "█.......█\n"
                              "█►......█\n"
                              "█████████\n",
                              1),
                   >=, 1);
}

static void
test_unknown (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("►.▷\n");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_assert_cmpint (effort_of ("►█▷\n", 3), ==, MC_EFFORT_UNKNOWN);
  g_assert_cmpint (effort_of ("..▷\n", 3), ==, MC_EFFORT_UNKNOWN);
  g_assert_cmpint (mc_effort_estimate (grid, MC_MIRRORS (3), 0, cancellable), ==, 0);
  g_cancellable_cancel (cancellable);
  g_assert_cmpint (mc_effort_estimate (grid, MC_MIRRORS (3), 0, cancellable), ==,
                   MC_EFFORT_UNKNOWN);
}

static void
test_spectrum (void)
{
  g_autoptr (McLevel) level = mc_level_new (mc_test_grid ("►.▷\n"));

  g_assert_cmpint (effort_of ("B = bat\n►.▷B\n", 1), ==, MC_EFFORT_UNKNOWN);
  g_assert_cmpint (effort_of ("►.▷\n►.▷\n", 1), ==, MC_EFFORT_UNKNOWN);
  g_assert_cmpint (mc_effort_estimate (level->grid, (McStock){ { 1, 1 } }, 0, NULL), ==,
                   MC_EFFORT_UNKNOWN);
  g_assert_cmpint (mc_effort_of_level (level, 0, NULL), ==, 0);
  level->is_revealed = TRUE;
  g_assert_cmpint (mc_effort_of_level (level, 0, NULL), ==, MC_EFFORT_UNKNOWN);
}

static void
test_always_finishes (void)
{
  McRandom random = { 5 };

  for (int round = 0; round < mc_trial_rounds (150); round++)
    {
      const McTrialKind kind = { 6, 10, .most_crystals = round % 3 };
      g_autoptr (McGrid) grid = mc_trial_grid (&kind, &random);
      const McSolveOptions options = mc_solve_options_for_level (grid, MC_MIRRORS (5));
      g_autoptr (McVerdict) verdict = mc_solve (grid, &options, NULL);

      if (verdict->status != MC_SOLVABLE)
        continue;

      const int effort = mc_effort_estimate (grid, MC_MIRRORS (verdict->min_mirrors), 0, NULL);
      g_assert_cmpint (effort, >=, verdict->min_mirrors);
      g_assert_cmpint (effort, ==,
                       mc_effort_estimate (grid, MC_MIRRORS (verdict->min_mirrors), 0, NULL));
    }
}

static void
test_suggests_difficulty (void)
{
  g_assert_cmpint (mc_suggest_difficulty (1, 1, 1, 2), ==, MC_EASY);
  g_assert_cmpint (mc_suggest_difficulty (3, 3, MC_EFFORT_UNKNOWN, 2), ==, MC_EASY);
  g_assert_cmpint (mc_suggest_difficulty (3, 4, 5, 2), ==, MC_MEDIUM);
  g_assert_cmpint (mc_suggest_difficulty (3, 3, 30, 2), ==, MC_MEDIUM);
  g_assert_cmpint (mc_suggest_difficulty (5, 6, 20, 2), ==, MC_MEDIUM);
  g_assert_cmpint (mc_suggest_difficulty (5, 7, 20, 2), ==, MC_HARD);
  g_assert_cmpint (mc_suggest_difficulty (12, 12, 12, 2), ==, MC_HARD);
}

static void
test_thinking_moves_the_difficulty (void)
{
  g_assert_cmpint (mc_suggest_difficulty (3, 3, 3, 5), ==, MC_MEDIUM);
  g_assert_cmpint (mc_suggest_difficulty (5, 5, 5, 15), ==, MC_HARD);
  g_assert_cmpint (mc_suggest_difficulty (4, -1, MC_EFFORT_UNKNOWN, 44), ==, MC_MEDIUM);
  g_assert_cmpint (mc_suggest_difficulty (4, -1, MC_EFFORT_UNKNOWN, 45), ==, MC_HARD);
  g_assert_cmpint (mc_suggest_difficulty (7, 15, 49, 1), ==, MC_MEDIUM);
  g_assert_cmpint (mc_suggest_difficulty (7, 15, 49, MC_THINKING_UNKNOWN), ==, MC_HARD);
}

static void
test_suggests_budget (void)
{
  g_assert_cmpint (mc_suggest_budget (1, MC_EASY), ==, 3);
  g_assert_cmpint (mc_suggest_budget (2, MC_EASY), ==, 2);
  g_assert_cmpint (mc_suggest_budget (5, MC_HARD), ==, 7);
  g_assert_cmpint (mc_suggest_budget (120, MC_HARD), ==, MC_LEVEL_MAX_MIRRORS);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/effort/is-the-mirrors-when-the-dark-hides-nothing", test_no_surprise);
  g_test_add_func ("/effort/rises-with-hidden-rock", test_hidden_rock);
  g_test_add_func ("/effort/explores-when-no-plan-wins", test_explores);
  g_test_add_func ("/effort/is-unknown-when-hopeless-or-cancelled", test_unknown);
  g_test_add_func ("/effort/is-unknown-for-the-spectrum-and-without-fog", test_spectrum);
  g_test_add_func ("/effort/is-known-and-repeatable-for-any-solvable-grid", test_always_finishes);
  g_test_add_func ("/effort/suggests-a-difficulty", test_suggests_difficulty);
  g_test_add_func ("/effort/thinking-moves-the-difficulty", test_thinking_moves_the_difficulty);
  g_test_add_func ("/effort/suggests-a-budget-within-the-tier", test_suggests_budget);
  return g_test_run ();
}
