#include "mc-attempt.h"
#include "mc-generator.h"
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

/* @pieces are the player's, with spaces between. */
static void
assert_step (const char *rows, McStock stock, const char *pieces, McHintKind kind,
             const char *piece)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);
  g_auto (GStrv) placements = g_strsplit (pieces, " ", -1);
  const McSolveOptions options = mc_solve_options_for_level (grid, stock);
  McPlacement placement;

  for (char **text = placements; *text != NULL; text++)
    {
      g_assert_true (mc_placement_from_text (*text, &placement));
      mc_grid_set (grid, placement.at, placement.cell);
    }

  const McHint hint = mc_hint_find (grid, &options, NULL);
  g_assert_cmpint (hint.kind, ==, kind);
  g_autofree char *named = mc_placement_to_text ((McPlacement){ hint.at, hint.cell });
  g_assert_cmpstr (named, ==, piece);
}

static void
test_kinds (void)
{
  const char *rows = "R = red target up\n"
                     "C = cyan target right\n"
                     "..R..\n"
                     "►...C\n";
  const McStock stock = { { 1, 1, 1 } };

  assert_step (rows, stock, "", MC_HINT_PLACE, "2,1,/,red-prism");
  assert_step (rows, stock, "2,1,\\,red-prism", MC_HINT_TURN, "2,1,/,red-prism");
  assert_step (rows, stock, "2,1,/,splitter", MC_HINT_IN_THE_WAY, "2,1,/,splitter");
  assert_step (rows, stock, "4,0,/,red-prism", MC_HINT_TAKE_BACK, "4,0,/,red-prism");
}

static void
test_branches_off_kept_light (void)
{
  assert_step (".△.△\n"
               "►...\n",
               (McStock){ { 1, 1 } }, "3,1,/", MC_HINT_PLACE, "1,1,/,splitter");
}

static void
test_door (void)
{
  const char *rows = "S = switch 1\n"
                     "D = door 1\n"
                     "███△█\n"
                     "█S█.█\n"
                     "█.█.█\n"
                     "►.D.█\n";
  const McStock stock = { { 1, 1 } };

  assert_step (rows, stock, "", MC_HINT_PLACE, "1,3,/,splitter");
  assert_step (rows, stock, "3,3,/", MC_HINT_PLACE, "1,3,/,splitter");
  assert_step (rows, stock, "1,3,/,splitter", MC_HINT_PLACE, "3,3,/");
}

/* The first mirror could stay, but only if the other went and three more came. */
static void
test_corrects_one_for_many (void)
{
  assert_step ("█..▷\n"
               "█..█\n"
               "►..█\n"
               "█..█\n"
               "████\n"
               "►..▷\n",
               MC_MIRRORS (4), "1,2,\\ 1,0,/", MC_HINT_TURN, "1,2,/");
}

static void
play_at_random (McAttempt *attempt, int n_kinds, McRandom *random)
{
  const McGrid *grid = mc_attempt_get_grid (attempt);

  for (int clicks = mc_random_below (random, 60); clicks > 0; clicks--)
    {
      const McPoint at = mc_grid_point (grid, mc_random_below (random, mc_grid_n_cells (grid)));
      const McCell piece = mc_stock_piece (mc_random_below (random, n_kinds), MC_SLASH);

      mc_attempt_apply (attempt, (McMove){ MC_MOVE_CLICK, at, .piece = piece }, NULL);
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

/* Each piece is corrected at most once, and placed at most once. */
static void
assert_hints_win (const McGrid *grid, const McSolveOptions *options, McRandom *random)
{
  g_autoptr (McAttempt) attempt = mc_attempt_new (grid, (McRules){ options->stock });

  play_at_random (attempt, mc_stock_is_only_mirrors (options->stock) ? 1 : MC_N_STOCK_KINDS,
                  random);
  for (int n_hints = 0; !mc_attempt_is_won (attempt); n_hints++)
    {
      g_assert_cmpint (n_hints / 2, <, mc_stock_total (options->stock));
      follow_hint (attempt, options);
    }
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

      assert_hints_win (grid, &options, &random);
      n_played++;
    }
}

/* The caves are played in the dark, with up to two pieces to spare. */
static void
test_spectrum_hints_win (void)
{
  McRandom random = { 6 };

  for (int seed = 0; seed < mc_trial_rounds (24); seed++)
    {
      const McRecipe recipe = { seed % 4 == 0 ? MC_MEDIUM : MC_EASY, seed, .spectrum = TRUE };
      g_autoptr (McLevel) level = mc_generate (&recipe, NULL);

      for (int round = 0; round < 15; round++)
        {
          McSolveOptions options = mc_solve_options_for_level (level->grid, level->stock);

          for (int spare = 0; spare < round % 3; spare++)
            options.stock.counts[mc_random_below (&random, MC_N_STOCK_KINDS)]++;
          assert_hints_win (level->grid, &options, &random);
        }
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
  g_test_add_func ("/hint/names-the-kind-of-piece-and-takes-back-a-wrong-one", test_kinds);
  g_test_add_func ("/hint/branches-off-the-light-that-it-keeps", test_branches_off_kept_light);
  g_test_add_func ("/hint/opens-a-door-before-it-places-behind-it", test_door);
  g_test_add_func ("/hint/corrects-one-piece-to-keep-the-others", test_corrects_one_for_many);
  g_test_add_func ("/hint/always-leads-to-a-win-in-the-spectrum", test_spectrum_hints_win);
  return g_test_run ();
}
