#include "mc-attempt.h"
#include "mc-hint.h"
#include "mc-test.h"
#include "mc-trials.h"

static void
assert_hint (const char *rows, int max_mirrors, McHint want)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);
  const McSolveOptions options = mc_solve_options_for_level (grid, MC_MIRRORS (max_mirrors));
  const McHint hint = mc_hint_find (grid, &options, NULL);

  g_assert_cmpint (hint.kind, ==, want.kind);
  if (want.kind == MC_HINT_NONE)
    return;
  mc_assert_point (hint.at, want.at.x, want.at.y);
  g_assert_cmpint (hint.cell.variant, ==, want.cell.variant);
}

static void
test_place (void)
{
  assert_hint ("...△\n"
               "►...\n",
               1, (McHint){ MC_HINT_PLACE, { 3, 1 }, MC_CELL (MC_PIECE_MIRROR, MC_SLASH) });
}

static void
test_turn (void)
{
  assert_hint ("...△\n"
               "►..\\\n",
               1, (McHint){ MC_HINT_TURN, { 3, 1 }, MC_CELL (MC_PIECE_MIRROR, MC_SLASH) });
}

static void
test_in_the_way (void)
{
  assert_hint ("...△\n"
               "►/..\n",
               1, (McHint){ MC_HINT_IN_THE_WAY, { 1, 1 }, MC_CELL (MC_PIECE_MIRROR, MC_SLASH) });
}

static void
test_take_back (void)
{
  assert_hint ("/..△\n"
               "►...\n",
               1, (McHint){ MC_HINT_TAKE_BACK, { 0, 0 }, MC_CELL (MC_PIECE_MIRROR, MC_SLASH) });
}

static void
test_keeps_longer_way (void)
{
  assert_hint ("...△\n"
               ".█..\n"
               "►./.\n",
               3, (McHint){ MC_HINT_PLACE, { 2, 1 }, MC_CELL (MC_PIECE_MIRROR, MC_SLASH) });
}

static void
test_uses_mirror_ahead (void)
{
  assert_hint ("../.▷\n"
               "►...█\n",
               2, (McHint){ MC_HINT_PLACE, { 2, 1 }, MC_CELL (MC_PIECE_MIRROR, MC_SLASH) });
}

static void
test_nothing_to_say (void)
{
  assert_hint ("►..▷\n", 1, (McHint){ MC_HINT_NONE });
  assert_hint ("►.█▷\n", 1, (McHint){ MC_HINT_NONE });
}

static void
test_cancelled (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("...△\n"
                                          "►...\n");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const McSolveOptions options = mc_solve_options_for_level (grid, MC_MIRRORS (1));

  g_cancellable_cancel (cancellable);
  g_assert_cmpint (mc_hint_find (grid, &options, cancellable).kind, ==, MC_HINT_TIMEOUT);
}

static void
play_at_random (McAttempt *attempt, McRandom *random)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);

  for (int clicks = mc_random_below (random, 60); clicks > 0; clicks--)
    {
      const McPoint at = mc_grid_point (grid, mc_random_below (random, mc_grid_n_cells (grid)));
      mc_attempt_apply (attempt, (McMove){ MC_MOVE_CLICK, at }, NULL);
    }
}

/* The attempt refuses a mirror in the dark, and one over the budget. */
static void
follow_hint (McAttempt *attempt, const McSolveOptions *options)
{
  const McHint hint = mc_hint_find (mc_attempt_get_grid (attempt), options, NULL);
  const gboolean places = hint.kind == MC_HINT_PLACE || hint.kind == MC_HINT_TURN;
  const McMove move = { places ? MC_MOVE_PLACE : MC_MOVE_REMOVE, hint.at, .piece = hint.cell };
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (hint.kind, >=, MC_HINT_PLACE);
  if (hint.kind == MC_HINT_TURN)
    g_assert_true (mc_attempt_apply (attempt, (McMove){ MC_MOVE_REMOVE, hint.at }, NULL));
  if (!mc_attempt_is_won (attempt))
    mc_attempt_apply (attempt, move, &error);
  g_assert_no_error (error);
}

static void
test_hints_win (void)
{
  McRandom random = { 4 };

  for (int round = 0, n_played = 0; n_played < mc_trial_rounds (400); round++)
    {
      const McTrialKind kind = { 6, 9, .most_crystals = round % 4 };
      g_autoptr (McGrid) grid = mc_trial_grid (&kind, &random);
      McSolveOptions options = mc_solve_options_for_level (grid, MC_MIRRORS (2 + round % 7));

      options.looks_past_budget = FALSE;
      g_autoptr (McVerdict) verdict = mc_solve (grid, &options, NULL);
      if (verdict->status != MC_SOLVABLE)
        continue;

      g_autoptr (McAttempt) attempt =
          mc_attempt_new (grid, (McRules){ MC_MIRRORS (options.stock.mirrors) });
      play_at_random (attempt, &random);
      for (int n_hints = 0; !mc_attempt_is_won (attempt); n_hints++)
        {
          g_assert_cmpint (n_hints / 2, <, options.stock.mirrors);
          follow_hint (attempt, &options);
        }
      n_played++;
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/hint/places-the-next-mirror", test_place);
  g_test_add_func ("/hint/turns-a-mirror-on-the-right-cell", test_turn);
  g_test_add_func ("/hint/names-a-mirror-in-the-way", test_in_the_way);
  g_test_add_func ("/hint/takes-back-an-idle-mirror-when-none-is-left", test_take_back);
  g_test_add_func ("/hint/keeps-a-longer-way-that-can-win", test_keeps_longer_way);
  g_test_add_func ("/hint/leads-to-a-mirror-placed-ahead", test_uses_mirror_ahead);
  g_test_add_func ("/hint/says-nothing-when-won-or-hopeless", test_nothing_to_say);
  g_test_add_func ("/hint/can-be-cancelled", test_cancelled);
  g_test_add_func ("/hint/always-leads-to-a-win", test_hints_win);
  return g_test_run ();
}
