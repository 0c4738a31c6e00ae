#include "mc-attempt.h"
#include "mc-effort.h"
#include "mc-generator.h"
#include "mc-level-reader.h"
#include "mc-puzzle-rating.h"
#include "mc-test.h"
#include "mc-tier.h"
#include "mc-trials.h"

static McVerdict *
solve (const McGrid *grid, int max_mirrors)
{
  const McSolveOptions options = mc_solve_options_for_level (grid, MC_MIRRORS (max_mirrors));

  return mc_solve (grid, &options, NULL);
}

/* The level as a player gets it: through its text. */
static McLevel *
generate (const McRecipe *recipe)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (McLevel) made = mc_generate (recipe, &error);
  g_assert_no_error (error);

  g_autofree char *text = mc_level_to_text (made);
  McLevel *level = mc_level_parse_or_explain (text, &error);
  g_assert_no_error (error);
  return level;
}

static void
assert_wins_in_the_dark (const McLevel *level, const McVerdict *verdict)
{
  g_autoptr (McAttempt) attempt = mc_attempt_new (level->grid, mc_rules_of_level (level));

  for (int i = 0; i < verdict->min_mirrors; i++)
    {
      const McMove move = { MC_MOVE_PLACE, verdict->mirrors[i].at,
                            .piece = verdict->mirrors[i].cell };
      g_assert_true (mc_attempt_apply (attempt, move, NULL));
    }
  g_assert_true (mc_attempt_is_won (attempt));
}

static void
assert_crystal_costs_mirrors (const McGrid *grid, int index, int min_mirrors)
{
  g_autoptr (McGrid) without = mc_grid_copy (grid);

  mc_grid_set (without, mc_grid_point (grid, index), MC_CELL (MC_PIECE_FLOOR, 0));
  g_autoptr (McVerdict) verdict = solve (without, min_mirrors - 1);
  g_assert_cmpint (verdict->status, ==, MC_SOLVABLE);
}

static McBeam
trace_solution (const McGrid *grid, const McVerdict *verdict)
{
  g_autoptr (McGrid) solved = mc_verdict_apply (verdict, 0, grid);
  McBeam beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, solved);
  return beam;
}

static void
assert_nothing_idle (const McGrid *grid, const McVerdict *verdict, const McBeam *beam)
{
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (grid->cells[i].piece == MC_PIECE_CRYSTAL)
      assert_crystal_costs_mirrors (grid, i, verdict->min_mirrors);
    else if (grid->cells[i].piece == MC_PIECE_PORTAL)
      g_assert_cmpint (beam->entered[i], !=, 0);
}

static gboolean
meets (const McGrid *grid, const McBeam *beam, McPiece piece)
{
  for (int i = 0; i < beam->n_steps; i++)
    if (mc_grid_get (grid, mc_test_step (beam, i).at).piece == piece)
      return TRUE;
  return FALSE;
}

static void
assert_texts_fit (const McLevel *level, const McBeam *beam)
{
  const char *description = level->texts[MC_TEXT_DESCRIPTION], *hint = level->texts[MC_TEXT_HINT];
  g_autofree char *both = g_strconcat (description, hint, NULL);

  g_assert_nonnull (hint);
  g_assert_cmpint (strstr (description, "crystal") != NULL, ==,
                   meets (level->grid, beam, MC_PIECE_CRYSTAL));
  g_assert_cmpint (strstr (description, "portal") != NULL, ==,
                   meets (level->grid, beam, MC_PIECE_PORTAL));
  g_assert_true (strstr (both, "water") == NULL || meets (level->grid, beam, MC_PIECE_WATER));
  g_assert_true (strstr (both, "fixed") == NULL
                 || meets (level->grid, beam, MC_PIECE_FIXED_MIRROR));
}

static void
assert_good (const McRecipe *recipe)
{
  g_autoptr (McLevel) level = generate (recipe);
  g_autoptr (McVerdict) verdict = solve (level->grid, level->stock.mirrors);
  g_autofree char *rows = mc_grid_to_text (level->grid);

  g_assert_cmpint (level->difficulty, ==, recipe->difficulty);
  g_assert_cmpint (verdict->n_solutions, ==, 1);
  g_assert_cmpint (verdict->min_mirrors, >=, mc_tier (recipe->difficulty).fewest);
  g_assert_cmpint (level->stock.mirrors, <=, mc_tier (recipe->difficulty).most);
  g_assert_true (recipe->width == 0
                 || (level->grid->width == recipe->width && level->grid->height == recipe->height));
  g_assert_true (!recipe->classic || !g_regex_match_simple ("[~◆1]", rows, 0, 0));
  assert_wins_in_the_dark (level, verdict);

  g_auto (McBeam) beam = trace_solution (level->grid, verdict);
  assert_nothing_idle (level->grid, verdict, &beam);
  assert_texts_fit (level, &beam);
  if (recipe->difficulty != MC_EASY && recipe->width == 0)
    g_assert_false (mc_puzzle_is_obvious (level->grid, &beam, level->stock.mirrors));
}

static gboolean
is_obvious (const char *rows, int max_mirrors)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);
  g_autoptr (McVerdict) verdict = solve (grid, max_mirrors);
  g_auto (McBeam) beam = trace_solution (grid, verdict);

  return mc_puzzle_is_obvious (grid, &beam, max_mirrors);
}

static void
test_obvious (void)
{
  const char *corridor = "███...▷\n"
                         "███.███\n"
                         "►...███\n";
  const char *side_door = "██△███\n"
                          "██.███\n"
                          "►....█\n";
  const char *way_round = "█△███\n"
                          "█...█\n"
                          "►...█\n";

  g_assert_true (is_obvious (corridor, 2));
  g_assert_false (is_obvious (side_door, 3));
  g_assert_false (is_obvious (way_round, 2));
  g_assert_true (is_obvious (way_round, 3));
}

static void
test_many_seeds (void)
{
  for (int seed = 0; seed < mc_trial_rounds (500); seed++)
    assert_good (&(McRecipe){ seed % MC_N_DIFFICULTIES, seed, .classic = seed % 2 });
}

/* Only a puzzle that had to settle for fewer pieces may fall below its tier. */
static void
test_suggestion_agrees (void)
{
  for (int seed = 0; seed < 40; seed++)
    {
      g_autoptr (McLevel) level = generate (&(McRecipe){ MC_MEDIUM, seed, .classic = TRUE });
      g_autoptr (McVerdict) verdict = solve (level->grid, level->stock.mirrors);

      g_assert_cmpint (mc_suggest_difficulty (verdict->min_mirrors, verdict->reflections,
                                              MC_EFFORT_UNKNOWN, MC_THINKING_UNKNOWN),
                       ==, MC_MEDIUM);
    }
}

static void
test_sizes (void)
{
  static const McPoint sizes[] = { { 5, 7 }, { 6, 6 }, { 100, 5 }, { 5, 100 }, { 100, 100 } };

  assert_good (&(McRecipe){ MC_EASY, G_MAXUINT64, 5, 5 });
  assert_good (&(McRecipe){ MC_MEDIUM, 1, 5, 5 });
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (McDifficulty difficulty = MC_EASY; difficulty <= MC_HARD; difficulty++)
      assert_good (&(McRecipe){ difficulty, i, sizes[i].x, sizes[i].y });
}

static void
test_cramped (void)
{
  for (int seed = 0; seed < mc_trial_rounds (8); seed++)
    assert_good (&(McRecipe){ MC_HARD, seed, 5, 5 + seed / 2 % 2, .classic = seed % 2 });
}

static void
assert_refused (McRecipe recipe, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (mc_generate (&recipe, &error));
  mc_assert_contains (error->message, words);
}

static void
test_refusals (void)
{
  assert_refused ((McRecipe){ MC_EASY, 1, 4, 9 }, "from 5×5 to 100×100");
  assert_refused ((McRecipe){ MC_EASY, 1, 9, 101 }, "from 5×5 to 100×100");
}

/* A change here changes everyone's Daily Puzzle. */
static void
test_pinned (void)
{
  static const struct
  {
    McRecipe recipe;
    const char *hash;
  } pins[] = {
    { { MC_EASY, 1, .classic = TRUE }, "94b90a2d68b69c2e8ddf" },
    { { MC_MEDIUM, 20270102 }, "8ff930e4b4e8d2936ddf" },
    { { MC_HARD, 3 }, "8074cf1e5df40acdcd4d" },
    { { MC_HARD, G_MAXUINT64, 40, 12 }, "1aa3a68e93452ab310f6" },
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
  g_test_add_func ("/generator/every-seed-gives-one-best-solution-that-wins", test_many_seeds);
  g_test_add_func ("/generator/knows-a-puzzle-that-the-rock-gives-away", test_obvious);
  g_test_add_func ("/generator/earns-the-difficulty-that-the-editor-suggests",
                   test_suggestion_agrees);
  g_test_add_func ("/generator/fills-the-size-asked-for", test_sizes);
  g_test_add_func ("/generator/fits-a-hard-puzzle-in-the-smallest-cave", test_cramped);
  g_test_add_func ("/generator/refuses-a-size-that-no-level-may-have", test_refusals);
  g_test_add_func ("/generator/one-seed-gives-one-level", test_pinned);
  return g_test_run ();
}
