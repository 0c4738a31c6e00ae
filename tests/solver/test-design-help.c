/* Closing rival solutions, and finding the pieces that none needs. */
#include "mc-hitting-set.h"
#include "mc-needless.h"
#include "mc-planted.h"
#include "mc-test.h"
#include "mc-trials.h"
#include "mc-unique.h"

static McVerdict *
solve (const McLevel *level)
{
  const McSolveOptions options = mc_solve_options_for_level (level->grid, level->stock);

  return mc_solve (level->grid, &options, NULL);
}

static gboolean
lists_solution (const McVerdict *verdict, const McGrid *grid, const McGrid *solved)
{
  for (int i = 0; i < verdict->n_solutions; i++)
    {
      g_autoptr (McGrid) other = mc_verdict_apply (verdict, i, grid);

      if (memcmp (other->cells, solved->cells, mc_grid_n_cells (grid) * sizeof (McCell)) == 0)
        return TRUE;
    }
  return FALSE;
}

/* Returns: (transfer full): a closure that does what it says. */
static McClosure *
close_and_check (const McLevel *level, const McVerdict *best, int kept)
{
  g_autoptr (McGrid) shown = mc_verdict_apply (best, kept, level->grid);
  McClosure *closure = mc_close_rivals (level, shown, 0, NULL);
  g_autoptr (McGrid) closed = mc_grid_copy (level->grid);

  for (guint i = 0; i < closure->cells->len; i++)
    g_assert_cmpint (mc_grid_get (closed, g_array_index (closure->cells, McPlacement, i).at).piece,
                     ==, MC_PIECE_FLOOR);
  mc_closure_apply (closure, closed);

  g_autoptr (McVerdict) after = solve (&(McLevel){ .grid = closed, .stock = level->stock });
  g_autoptr (McGrid) solved = mc_verdict_apply (best, kept, closed);
  g_assert_cmpint (after->min_mirrors, ==, best->min_mirrors);
  g_assert_cmpint (after->n_solutions, ==, 1 + closure->n_left);
  g_assert_true (lists_solution (after, closed, solved));
  return closure;
}

static void
test_any_solution_can_be_kept (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("►......█\n"
                                          "█......█\n"
                                          "█......▷\n");
  const McLevel level = { .grid = grid, .stock = MC_MIRRORS (2) };
  g_autoptr (McVerdict) best = solve (&level);

  g_assert_cmpint (best->n_solutions, ==, 6);
  for (int i = 0; i < best->n_solutions; i++)
    {
      g_autoptr (McClosure) closure = close_and_check (&level, best, i);
      const int x = best->mirrors[(gssize) i * best->min_mirrors].at.x;

      g_assert_cmpint (closure->n_left, ==, 0);
      g_assert_cmpuint (closure->cells->len, ==, x == 1 || x == 6 ? 1 : 2);
    }
}

static void
test_more_rivals_than_are_listed (void)
{
  g_autoptr (McGrid) grid = mc_grid_new (40, 40);

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    grid->cells[i] = MC_CELL (MC_PIECE_FLOOR, 0);
  mc_grid_set (grid, (McPoint){ 0, 0 }, MC_CELL (MC_PIECE_LAMP, MC_RIGHT));
  mc_grid_set (grid, (McPoint){ 39, 39 }, MC_CELL (MC_PIECE_TARGET, MC_DOWN));
  mc_grid_set (grid, (McPoint){ 39, 0 }, MC_CELL (MC_PIECE_WALL, 0));

  const McLevel level = { .grid = grid, .stock = MC_MIRRORS (3) };
  g_autoptr (McVerdict) best = solve (&level);
  g_assert_cmpint (best->n_solutions, ==, MC_MAX_SOLUTIONS);

  g_autoptr (McClosure) closure = close_and_check (&level, best, 50);
  g_assert_cmpint (closure->n_left, ==, 0);
  g_assert_cmpuint (closure->cells->len, <=, 4);
}

static void
test_rival_on_the_same_cells_stays (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("L = red lamp right\n"
                                          "L.█\n"
                                          "█▽█\n");
  const McLevel level = { .grid = grid,
                          .stock.counts = { [MC_STOCK_MIRROR] = 1, [MC_STOCK_SPLITTER] = 1 } };
  g_autoptr (McVerdict) best = solve (&level);
  g_autoptr (McClosure) closure = close_and_check (&level, best, 0);

  g_assert_cmpint (closure->n_left, ==, 1);
  g_assert_cmpuint (closure->cells->len, ==, 0);
}

static void
test_random_levels_become_unique (void)
{
  const McPlantedKind kind = { 9, 9, 8, 3, 4, 1, 2, 1, 2, 1, 2 };
  McRandom random = { 15 };
  int n_closed = 0;

  for (int round = 0; round < mc_trial_rounds (250); round++)
    {
      McLevel level = { 0 };
      g_autoptr (McGrid) grid = level.grid = mc_planted_grid (&kind, &random, &level.stock);
      g_autoptr (McVerdict) best = solve (&level);

      if (best->n_solutions < 2)
        continue;

      g_autoptr (McClosure) closure = close_and_check (&level, best, round % best->n_solutions);
      n_closed += closure->n_left == 0;
    }
  g_assert_cmpint (n_closed, >, 20);
}

static void
test_cancelling_gives_nothing (void)
{
  g_autoptr (McGrid) grid = mc_test_grid ("►..█\n"
                                          "█..▷\n");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  const McLevel level = { .grid = grid, .stock = MC_MIRRORS (2) };
  g_autoptr (McVerdict) best = solve (&level);
  g_autoptr (McGrid) kept = mc_verdict_apply (best, 0, grid);

  g_cancellable_cancel (cancellable);
  g_assert_null (mc_close_rivals (&level, kept, 0, cancellable));
}

static void
test_least_choice_beats_the_greedy_one (void)
{
  static const int sets[][2] = { { 0, 1 }, { 0, 1 }, { 0, 2 }, { 0, 2 }, { 3, 1 }, { 4, 2 } };
  const McHittingSet problem = { g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref), 5,
                                 (guint8[5]){ 0 } };

  for (gsize i = 0; i < G_N_ELEMENTS (sets); i++)
    g_ptr_array_add (problem.sets,
                     g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (int)), sets[i], 2));

  g_autoptr (GArray) least = mc_hitting_set_find_least (&problem);
  g_assert_cmpuint (least->len, ==, 2);
  g_assert_cmpint (1 << g_array_index (least, int, 0) | 1 << g_array_index (least, int, 1), ==,
                   1 << 1 | 1 << 2);
  g_ptr_array_unref (problem.sets);
}

static void
assert_needless (const char *rows, int n_mirrors, const char *want)
{
  g_autoptr (McGrid) grid = mc_test_grid (rows);
  const McLevel level = { .grid = grid, .stock = MC_MIRRORS (n_mirrors) };
  g_autoptr (McVerdict) best = solve (&level);
  g_autoptr (GArray) needless = mc_find_needless_pieces (&level, best, 0, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_cmpint (best->status, ==, MC_SOLVABLE);
  for (guint i = 0; i < needless->len; i++)
    g_string_append_printf (text, "%s%d,%d", i > 0 ? " " : "",
                            g_array_index (needless, McPoint, i).x,
                            g_array_index (needless, McPoint, i).y);
  g_assert_cmpstr (text->str, ==, want);
}

static void
test_pieces_in_the_dark_are_needless (void)
{
  assert_needless ("►..╲1\n"
                   "█╱█.█\n"
                   "1██.▷\n",
                   1, "4,0 1,1 0,2");
}

static void
test_piece_of_any_best_solution_is_needed (void)
{
  assert_needless ("►..█\n"
                   "█12█\n"
                   "████\n"
                   "█12█\n"
                   "█..▷\n",
                   2, "");
}

static void
test_mirror_met_on_both_faces_is_needed (void)
{
  assert_needless ("█▼█\n"
                   ".╱▷\n"
                   "..█\n",
                   3, "");
}

static void
test_bat_is_needed_if_it_closes_a_way (void)
{
  assert_needless ("B = bat\n"
                   "►..█\n"
                   "█B.█\n"
                   "B..▷\n",
                   2, "0,2");
}

static void
test_lit_piece_that_changes_nothing_is_needless (void)
{
  assert_needless ("L = red lamp right\n"
                   "F = red filter\n"
                   "LF.█\n"
                   "██▽▼\n",
                   1, "1,0 3,1");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/unique/any-solution-can-be-kept", test_any_solution_can_be_kept);
  g_test_add_func ("/unique/closes-more-rivals-than-are-listed", test_more_rivals_than_are_listed);
  g_test_add_func ("/unique/rival-on-the-same-cells-stays", test_rival_on_the_same_cells_stays);
  g_test_add_func ("/unique/random-levels-become-unique", test_random_levels_become_unique);
  g_test_add_func ("/unique/cancelling-gives-nothing", test_cancelling_gives_nothing);
  g_test_add_func ("/unique/least-choice-beats-the-greedy-one",
                   test_least_choice_beats_the_greedy_one);
  g_test_add_func ("/needless/pieces-in-the-dark-are-needless",
                   test_pieces_in_the_dark_are_needless);
  g_test_add_func ("/needless/piece-of-any-best-solution-is-needed",
                   test_piece_of_any_best_solution_is_needed);
  g_test_add_func ("/needless/mirror-met-on-both-faces-is-needed",
                   test_mirror_met_on_both_faces_is_needed);
  g_test_add_func ("/needless/bat-is-needed-if-it-closes-a-way",
                   test_bat_is_needed_if_it_closes_a_way);
  g_test_add_func ("/needless/lit-piece-that-changes-nothing-is-needless",
                   test_lit_piece_that_changes_nothing_is_needless);
  return g_test_run ();
}
