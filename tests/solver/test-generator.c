#include "mc-attempt.h"
#include "mc-level-reader.h"
#include "mc-test.h"
#include "mc-trials.h"
#include "solver/mc-generator.h"
#include "solver/mc-tier.h"

static McVerdict *
solve (const McGrid *grid, int max_mirrors)
{
  const McSolveOptions options = mc_solve_options_for_level (grid, max_mirrors);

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
  g_autoptr (McAttempt) attempt = mc_attempt_new (level->grid, (McRules){ level->max_mirrors });

  for (int i = 0; i < verdict->min_mirrors; i++)
    {
      const McMove move = { MC_MOVE_PLACE, verdict->mirrors[i].at,
                            .slant = verdict->mirrors[i].slant };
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

static void
assert_nothing_idle (const McGrid *grid, const McVerdict *verdict)
{
  g_autoptr (McGrid) solved = mc_verdict_apply (verdict, 0, grid);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, solved);
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (grid->cells[i].piece == MC_PIECE_CRYSTAL)
      assert_crystal_costs_mirrors (grid, i, verdict->min_mirrors);
    else if (grid->cells[i].piece == MC_PIECE_PORTAL)
      g_assert_cmpint (beam.entered[i], !=, 0);
}

static void
assert_good (const McRecipe *recipe)
{
  g_autoptr (McLevel) level = generate (recipe);
  g_autoptr (McVerdict) verdict = solve (level->grid, level->max_mirrors);
  g_autofree char *rows = mc_grid_to_text (level->grid);

  g_assert_cmpint (level->difficulty, ==, recipe->difficulty);
  g_assert_cmpint (verdict->n_solutions, ==, 1);
  g_assert_cmpint (verdict->min_mirrors, >=, mc_tier (recipe->difficulty).fewest);
  g_assert_cmpint (level->max_mirrors, <=, mc_tier (recipe->difficulty).most);
  g_assert_true (recipe->width == 0
                 || (level->grid->width == recipe->width && level->grid->height == recipe->height));
  g_assert_true (!recipe->classic || !g_regex_match_simple ("[~◆1]", rows, 0, 0));
  assert_wins_in_the_dark (level, verdict);
  assert_nothing_idle (level->grid, verdict);
}

static void
test_many_seeds (void)
{
  for (int seed = 0; seed < mc_trial_rounds (500); seed++)
    assert_good (&(McRecipe){ seed % MC_N_DIFFICULTIES, seed, .classic = seed % 2 });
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
    { { MC_MEDIUM, 20270102 }, "bd09d38eb5a407bcf6e9" },
    { { MC_HARD, 3 }, "8074cf1e5df40acdcd4d" },
    { { MC_HARD, G_MAXUINT64, 40, 12 }, "1d641e073cd9505a9893" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (pins); i++)
    {
      g_autoptr (McLevel) level = generate (&pins[i].recipe);
      g_autofree char *hash = mc_grid_hash (level->grid);

      g_assert_cmpstr (hash, ==, pins[i].hash);
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/generator/every-seed-gives-one-best-solution-that-wins", test_many_seeds);
  g_test_add_func ("/generator/fills-the-size-asked-for", test_sizes);
  g_test_add_func ("/generator/fits-a-hard-puzzle-in-the-smallest-cave", test_cramped);
  g_test_add_func ("/generator/refuses-a-size-that-no-level-may-have", test_refusals);
  g_test_add_func ("/generator/one-seed-gives-one-level", test_pinned);
  return g_test_run ();
}
