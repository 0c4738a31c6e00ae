#include "mc-generated.h"
#include "mc-greedy-player.h"
#include "mc-outcome.h"
#include "mc-test.h"
#include "mc-tier.h"
#include "mc-trials.h"

/* Without the piece, the solution fails or is no longer the one best. */
static void
assert_needed (const McLevel *level, const McVerdict *verdict, McPoint at)
{
  g_autoptr (McGrid) without = mc_grid_copy (level->grid);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_grid_set (without, at, MC_CELL (MC_PIECE_FLOOR, 0));
  g_autoptr (McGrid) solved = mc_verdict_apply (verdict, 0, without);
  mc_beam_trace (&beam, solved);
  if (!mc_judge (solved, &beam).is_won)
    return;

  g_autoptr (McVerdict) other = solve (without, level->stock);
  g_assert_true (other->min_mirrors < verdict->min_mirrors || other->n_solutions > 1);
}

static gboolean
has_word (const McGrid *grid, const char *word)
{
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (g_str_has_suffix (mc_pieces[grid->cells[i].piece].word, word))
      return TRUE;
  return FALSE;
}

static const char *const words[] = { "splitter", "prism", "filter", "door", "bat", "crystal" };

/* Returns: a bit for each of the words that the solved level has. */
static guint
assert_good (McRecipe recipe)
{
  recipe.spectrum = TRUE;

  g_autoptr (McLevel) level = generate (&recipe);
  g_autoptr (McVerdict) verdict = solve (level->grid, level->stock);
  g_autoptr (McGrid) solved = mc_verdict_apply (verdict, 0, level->grid);
  g_autofree char *texts =
      g_strjoin (" ", level->texts[MC_TEXT_NAME], level->texts[MC_TEXT_DESCRIPTION],
                 level->texts[MC_TEXT_HINT], NULL);
  guint found = 0;

  g_assert_true (level->is_revealed);
  g_assert_false (mc_grid_has_single_beam (level->grid, level->stock));
  g_assert_cmpint (verdict->n_solutions, ==, 1);
  g_assert_cmpint (verdict->min_mirrors, ==, mc_stock_total (level->stock));
  g_assert_cmpint (verdict->min_mirrors, >=, mc_tier (recipe.difficulty).fewest);
  g_assert_cmpint (verdict->min_mirrors, <=, mc_tier (recipe.difficulty).most);
  for (int i = 0; i < mc_grid_n_cells (level->grid); i++)
    if (!mc_cell_has_trait (level->grid->cells[i], MC_TRAIT_GROUND)
        && level->grid->cells[i].piece != MC_PIECE_TARGET)
      assert_needed (level, verdict, mc_grid_point (level->grid, i));
  assert_win_lights_three_fifths (level->grid, verdict);
  /* Water is no filling. */
  g_assert_cmpint (count_lit (solved, solved, MC_PIECE_WATER, MC_LIGHT_DARK), <,
                   count_lit (solved, solved, MC_PIECE_FLOOR, MC_LIGHT_DARK)
                       + verdict->min_mirrors);
  if (recipe.difficulty == MC_HARD)
    g_assert_false (wins_crystal_by_crystal (level->grid, level->stock));

  g_assert_nonnull (level->texts[MC_TEXT_DESCRIPTION]);
  g_assert_nonnull (level->texts[MC_TEXT_HINT]);
  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    if (has_word (solved, words[i]))
      found |= 1U << i;
    else
      g_assert_false (g_regex_match_simple (words[i], texts, G_REGEX_CASELESS, 0));
  return found;
}

static void
test_many_seeds (void)
{
  guint found = 0;

  for (int seed = 0; seed < mc_trial_rounds (30); seed++)
    found |= assert_good ((McRecipe){ seed % MC_N_DIFFICULTIES, seed });
  g_assert_cmphex (found, ==, (1U << G_N_ELEMENTS (words)) - 1);
}

static void
test_sizes (void)
{
  static const McPoint sizes[] = { { 6, 7 }, { 20, 15 }, { 100, 5 }, { 5, 100 }, { 100, 100 } };

  assert_good ((McRecipe){ MC_EASY, G_MAXUINT64, 5, 5 });
  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    assert_good ((McRecipe){ (i + 1) % MC_N_DIFFICULTIES, i, sizes[i].x, sizes[i].y });
}

static gboolean
is_won_goal_by_goal (const char *rows, McStock stock)
{
  gint64 n_steps = 0;
  g_auto (McPuzzle) puzzle = mc_puzzle_begin (mc_test_grid (rows), NULL, &n_steps);
  g_autoptr (McVerdict) verdict = solve (puzzle.cave, stock);

  g_assert_cmpint (verdict->n_solutions, ==, 1);
  for (; puzzle.n_pieces < verdict->min_mirrors; puzzle.n_pieces++)
    puzzle.pieces[puzzle.n_pieces] = verdict->mirrors[puzzle.n_pieces];
  return mc_greedy_player_wins_by_goals (&puzzle);
}

/* The player that the hard puzzles must defeat is able to win. */
static void
test_crystal_by_crystal (void)
{
  g_autoptr (McGrid) on_the_way = mc_test_grid (".◆.▷\n"
                                                "◆███\n"
                                                ".◄██\n");
  g_autoptr (McGrid) detour = mc_test_grid ("███△\n"
                                            "█.◆.\n"
                                            "►...\n");

  g_assert_true (wins_crystal_by_crystal (on_the_way, MC_MIRRORS (2)));
  g_assert_false (wins_crystal_by_crystal (detour, MC_MIRRORS (3)));
}

static void
test_goal_by_goal (void)
{
  const char *in_a_row = ".△.△\n"
                         "►...\n";
  /* Either goal alone takes one mirror, which is of no use for both. */
  const char *detour = "███△\n"
                       "█.◆.\n"
                       "►...\n";

  g_assert_true (is_won_goal_by_goal (in_a_row, (McStock){ { 1, 1 } }));
  g_assert_false (is_won_goal_by_goal (detour, MC_MIRRORS (3)));
}

/* Easy puzzles end long before any limit on steps, so these do not depend on the solver's speed. */
static void
test_pinned (void)
{
  static const struct
  {
    McRecipe recipe;
    const char *hash;
  } pins[] = {
    { { MC_EASY, 1, .spectrum = TRUE }, "116ce4742d57465670d8" },
    { { MC_EASY, 2, 30, 12, .spectrum = TRUE }, "afd70ceb3ec149eedc60" },
    { { MC_EASY, G_MAXUINT64, .spectrum = TRUE }, "68eb3a56360b997ca0ab" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pins); i++)
    {
      g_autoptr (McLevel) level = generate (&pins[i].recipe);
      g_autofree char *hash = mc_grid_hash (level->grid, level->stock);

      g_assert_cmpstr (hash, ==, pins[i].hash);
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/spectrum/every-seed-gives-one-solution-and-no-idle-piece", test_many_seeds);
  g_test_add_func ("/spectrum/fills-the-size-asked-for", test_sizes);
  g_test_add_func ("/spectrum/knows-a-puzzle-won-goal-by-goal", test_goal_by_goal);
  g_test_add_func ("/spectrum/knows-a-puzzle-won-crystal-by-crystal", test_crystal_by_crystal);
  g_test_add_func ("/spectrum/one-seed-gives-one-level", test_pinned);
  return g_test_run ();
}
