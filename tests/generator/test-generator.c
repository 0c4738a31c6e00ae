#include "mc-attempt.h"
#include "mc-effort.h"
#include "mc-generated.h"
#include "mc-puzzle-rating.h"
#include "mc-spare-mirrors.h"
#include "mc-test.h"
#include "mc-tier.h"
#include "mc-trials.h"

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
assert_crystal_stops_a_rival (const McGrid *grid, int index, int min_mirrors)
{
  g_autoptr (McGrid) without = mc_grid_copy (grid);

  mc_grid_set (without, mc_grid_point (grid, index), MC_CELL (MC_PIECE_FLOOR, 0));
  g_autoptr (McVerdict) verdict = solve (without, MC_MIRRORS (min_mirrors));
  g_assert_true (verdict->min_mirrors < min_mirrors || verdict->n_solutions > 1);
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
      assert_crystal_stops_a_rival (grid, i, verdict->min_mirrors);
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

static gboolean
says (const McLevel *level, const char *words)
{
  return strstr (level->texts[MC_TEXT_DESCRIPTION], words) != NULL;
}

static void
assert_description_holds_at_the_start (const McLevel *level)
{
  const McGrid *grid = level->grid;
  const int n_portals = count_lit (grid, grid, MC_PIECE_PORTAL, MC_LIGHT_HALF);
  const int n_mirrors = count_lit (grid, grid, MC_PIECE_FIXED_MIRROR, MC_LIGHT_HALF);

  g_assert_true (!says (level, "dark a portal") || n_portals == 0);
  g_assert_true (!says (level, "portal glows") || n_portals > 0);
  g_assert_true (!says (level, "twin") || n_portals == 1);
  g_assert_true (!says (level, "Two portals") || n_portals == 2);
  g_assert_true (!says (level, "mirror in the dark") || n_mirrors == 0);
  g_assert_true (!says (level, "Two crystals") || grid->n_crystals == 2);
  g_assert_true (!says (level, "all the crystals") || grid->n_crystals > 2);
  g_assert_true (!says (level, "The crystal") || grid->n_crystals == 1);
  g_assert_true (!says (level, "off the path")
                 || count_lit (grid, grid, MC_PIECE_CRYSTAL, MC_LIGHT_FULL) == 0);
  g_assert_false (says (level, "way leads"));
}

/* Returns: how many crystals the beam takes before it passes over a nearer one, or -1. */
static int
count_crystals_before_the_trap (const McGrid *grid, const McBeam *beam)
{
  McPoint stops[1 + MC_LEVEL_MAX_CRYSTALS] = { grid->lamps[0] };
  g_autofree guint8 *is_met = g_new0 (guint8, mc_grid_n_cells (grid));
  int n_stops = 1;

  for (McBeamCursor cursor = { beam }; mc_beam_next (&cursor);)
    if (mc_grid_get (grid, cursor.ray.at).piece == MC_PIECE_CRYSTAL
        && is_met[mc_grid_index (grid, cursor.ray.at)]++ == 0)
      stops[n_stops++] = cursor.ray.at;
  for (const McPoint *from = stops; from + 2 < stops + n_stops; from++)
    for (const McPoint *later = from + 2; later < stops + n_stops; later++)
      if (ABS (later->x - from->x) + ABS (later->y - from->y)
          < ABS (from[1].x - from->x) + ABS (from[1].y - from->y))
        return (int) (from - stops);
  return -1;
}

static void
assert_defeats_greed (const McLevel *level, const McBeam *beam)
{
  const int shorter_side = MIN (level->grid->width, level->grid->height);

  g_assert_false (wins_crystal_by_crystal (level->grid, level->stock));
  if (shorter_side >= 12 || level->grid->n_crystals > 1)
    g_assert_cmpint (count_crystals_before_the_trap (level->grid, beam), >=, 0);
}

/* With water in place of one of the best mirrors, any win is another. */
static gboolean
has_clumsier_win (const McLevel *level, const McVerdict *best)
{
  gboolean wins = FALSE;

  for (int i = 0; i < best->min_mirrors && !wins; i++)
    {
      g_autoptr (McGrid) flooded = mc_grid_copy (level->grid);

      mc_grid_set (flooded, best->mirrors[i].at, MC_CELL (MC_PIECE_WATER, 0));
      g_autoptr (McVerdict) verdict = solve (flooded, level->stock);
      wins = verdict->status == MC_SOLVABLE;
    }
  return wins;
}

static void
assert_good (const McRecipe *recipe)
{
  g_autoptr (McLevel) level = generate (recipe);
  g_autoptr (McVerdict) verdict = solve (level->grid, level->stock);
  g_autofree char *rows = mc_grid_to_text (level->grid);

  g_assert_cmpint (level->difficulty, ==, recipe->difficulty);
  g_assert_cmpint (verdict->n_solutions, ==, 1);
  g_assert_cmpint (verdict->min_mirrors, >=, mc_tier (recipe->difficulty).fewest);
  g_assert_cmpint (verdict->min_mirrors, <=, mc_tier (recipe->difficulty).most);
  g_assert_cmpint (level->stock.mirrors, <=, verdict->min_mirrors + 2);
  g_assert_true (!recipe->classic || !g_regex_match_simple ("[~◆1]", rows, 0, 0));
  assert_wins_in_the_dark (level, verdict);

  g_auto (McBeam) beam = trace_solution (level->grid, verdict);
  assert_nothing_idle (level->grid, verdict, &beam);
  assert_texts_fit (level, &beam);
  assert_description_holds_at_the_start (level);
  if (recipe->difficulty != MC_EASY)
    assert_win_lights_three_fifths (level->grid, verdict);
  if (recipe->difficulty == MC_HARD && !recipe->classic && recipe->width * recipe->height != 5 * 5)
    assert_defeats_greed (level, &beam);
  if (recipe->difficulty != MC_EASY
      && (recipe->width == 0 || MIN (recipe->width, recipe->height) > 9))
    g_assert_false (mc_puzzle_is_obvious (level->grid, &beam, level->stock.mirrors));
}

static gboolean
is_obvious (const char *rows, int max_mirrors)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);
  g_autoptr (McVerdict) verdict = solve (grid, MC_MIRRORS (max_mirrors));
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
  g_assert_false (is_obvious (side_door, 2));
  g_assert_false (is_obvious (way_round, 2));
  g_assert_true (is_obvious (way_round, 3));
}

static void
test_many_seeds (void)
{
  for (int seed = 0; seed < mc_trial_rounds (210); seed++)
    assert_good (&(McRecipe){ seed % MC_N_DIFFICULTIES, seed, .classic = seed % 2 });
}

static void
test_variety (void)
{
  guint crystals = 0, traps = 0;
  int n_with_spare = 0;

  for (int seed = 0; seed < 21; seed++)
    {
      g_autoptr (McLevel) level = generate (&(McRecipe){ MC_HARD, seed });
      g_autoptr (McVerdict) verdict = solve (level->grid, level->stock);
      g_auto (McBeam) beam = trace_solution (level->grid, verdict);

      crystals |= 1U << level->grid->n_crystals;
      traps |= count_crystals_before_the_trap (level->grid, &beam) == 0 ? 1 : 2;
      n_with_spare += has_clumsier_win (level, verdict);
    }
  g_assert_cmphex (crystals, ==, 1 << 2 | 1 << 3 | 1 << 4);
  g_assert_cmphex (traps, ==, 1 | 2);
  g_assert_cmpint (n_with_spare, >=, 3);
}

static void
test_spare_mirrors (void)
{
  for (int seed = 0; seed < 12; seed++)
    {
      const gboolean classic = seed % 2;
      g_autoptr (McLevel) level =
          generate (&(McRecipe){ classic ? MC_HARD : MC_MEDIUM, seed, .classic = classic });
      g_autoptr (McVerdict) verdict = solve (level->grid, level->stock);

      g_assert_true (has_clumsier_win (level, verdict));
    }
}

static gboolean
are_two_spare_mirrors_fair (const char *rows, gboolean defeats_greed)
{
  gint64 n_steps = 0;
  g_auto (McPuzzle) puzzle = mc_puzzle_begin (mc_test_grid (rows), NULL, &n_steps);
  g_autoptr (McVerdict) best = solve (puzzle.cave, MC_MIRRORS (1));

  puzzle.pieces[puzzle.n_pieces++] = best->mirrors[0];
  return mc_spare_mirrors_are_fair (&puzzle, 2, defeats_greed);
}

static void
test_fair_spare_mirrors (void)
{
  const char *corridor = "██████\n"
                         "████△█\n"
                         "████.█\n"
                         "█►◆..█\n"
                         "██████\n";
  const char *hall = "██████\n"
                     "████△█\n"
                     "███..█\n"
                     "█►◆..█\n"
                     "██████\n";

  g_assert_false (are_two_spare_mirrors_fair (corridor, FALSE));
  g_assert_true (are_two_spare_mirrors_fair (hall, FALSE));
  g_assert_false (are_two_spare_mirrors_fair (hall, TRUE));
}

/* Only a puzzle that had to settle for fewer pieces may fall below its tier. */
static void
test_suggestion_agrees (void)
{
  for (int seed = 0; seed < 40; seed++)
    {
      g_autoptr (McLevel) level = generate (&(McRecipe){ MC_MEDIUM, seed, .classic = TRUE });
      g_autoptr (McVerdict) verdict = solve (level->grid, level->stock);

      g_assert_cmpint (mc_suggest_difficulty (verdict->min_mirrors, verdict->reflections,
                                              MC_EFFORT_UNKNOWN, MC_THINKING_UNKNOWN),
                       ==, MC_MEDIUM);
    }
}

static void
test_sizes (void)
{
  static const McPoint sizes[] = { { 5, 7 },   { 6, 6 },   { 100, 5 },  { 5, 100 },
                                   { 21, 18 }, { 30, 20 }, { 100, 100 } };

  assert_good (&(McRecipe){ MC_EASY, G_MAXUINT64, 5, 5 });
  assert_good (&(McRecipe){ MC_MEDIUM, 1, 5, 5 });
  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (McDifficulty difficulty = MC_EASY; difficulty <= MC_HARD; difficulty++)
      for (int seed = 0; seed < mc_trial_rounds (2); seed++)
        assert_good (&(McRecipe){ difficulty, seed, sizes[i].x, sizes[i].y, .classic = seed % 2 });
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
    { { MC_MEDIUM, 20270102 }, "c7aa98362a9e15ea595d" },
    { { MC_HARD, 3 }, "20cc07df923c737b9f31" },
    { { MC_HARD, G_MAXUINT64, 40, 12 }, "b107410bbe05f608d61c" },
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
  g_test_add_func ("/generator/every-seed-gives-one-best-solution-that-lights-the-cave",
                   test_many_seeds);
  g_test_add_func ("/generator/hard-puzzles-differ-in-crystals-traps-and-spare-mirrors",
                   test_variety);
  g_test_add_func ("/generator/medium-and-classic-puzzles-allow-a-clumsier-win",
                   test_spare_mirrors);
  g_test_add_func ("/generator/spares-no-mirror-that-is-useless-or-pays-for-greed",
                   test_fair_spare_mirrors);
  g_test_add_func ("/generator/knows-a-puzzle-that-the-rock-gives-away", test_obvious);
  g_test_add_func ("/generator/earns-the-difficulty-that-the-editor-suggests",
                   test_suggestion_agrees);
  g_test_add_func ("/generator/fills-the-size-asked-for", test_sizes);
  g_test_add_func ("/generator/fits-a-hard-puzzle-in-the-smallest-cave", test_cramped);
  g_test_add_func ("/generator/refuses-a-size-that-no-level-may-have", test_refusals);
  g_test_add_func ("/generator/one-seed-gives-one-level", test_pinned);
  return g_test_run ();
}
