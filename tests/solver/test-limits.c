/* Time-outs, steps, memory, threads and very large levels. */
#include "mc-memory-budget.h"
#include "mc-planted.h"
#include "mc-solver-private.h"
#include "mc-spectrum-solver.h"
#include "mc-test.h"
#include "mc-trials.h"

static const McStock deep_stock = { .counts = { 99, 99, 99, 99, 99 } };
static const McPlantedKind largest = { 100, 100, 10, 40, 40, 0, 8, 4, 8, 16, 20 };
static const McPlantedKind usual = { 16, 16, 10, 8, 7, 1, 2, 1, 4, 4, 2 };

static McGrid *
plant (const McPlantedKind *kind, int seed, McSolveOptions *options)
{
  McRandom random = { seed };
  McStock stock;
  McGrid *grid = mc_planted_grid (kind, &random, &stock);

  *options = mc_solve_options_for_level (grid, stock);
  return grid;
}

static McVerdict *
solve_in_steps (const McGrid *grid, const McSolveOptions *options, gint64 steps, gint64 *done)
{
  McWorkLimit work = mc_work_limit_begin (0, NULL);

  mc_work_limit_allow (&work, steps);
  McVerdict *verdict = mc_solve_within (grid, options, &work);
  *done = work.done;
  return verdict;
}

static void
assert_best_win_wins (const McVerdict *verdict, const McGrid *grid, McStock stock)
{
  g_autoptr (McGrid) solved = mc_grid_copy (grid);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  g_assert_nonnull (verdict->best_win);
  for (int i = 0; i < verdict->best_win_length; i++)
    {
      const McPlacement piece = verdict->best_win[i];

      g_assert_cmpint (mc_grid_get (solved, piece.at).piece, ==, MC_PIECE_FLOOR);
      g_assert_cmpint (stock.counts[mc_stock_kind_of (piece.cell)]--, >, 0);
      mc_grid_set (solved, piece.at, piece.cell);
    }
  mc_beam_trace (&beam, solved);
  g_assert_true (mc_judge (solved, &beam).is_won);
}

static void
test_threads (void)
{
  gint64 longest = 0, done;

  for (int seed = 1; seed <= mc_trial_rounds (40); seed++)
    {
      McSolveOptions options;
      g_autoptr (McGrid) grid = plant (&usual, seed, &options);

      options.max_solutions = seed % 2 == 0 ? MC_MAX_SOLUTIONS : 1 + seed % 7;
      g_autoptr (McVerdict) alone = solve_in_steps (grid, &options, 3000000, &done);
      if (alone->status == MC_SOLVE_TIMEOUT)
        continue;

      g_autoptr (McVerdict) shared = mc_solve (grid, &options, NULL);
      g_assert_cmpmem (
          shared->mirrors, sizeof (McPlacement) * shared->n_solutions * shared->min_mirrors,
          alone->mirrors, sizeof (McPlacement) * alone->n_solutions * alone->min_mirrors);
      longest = MAX (longest, done);
    }
  g_assert_cmpint (longest, >, 1000000);
}

/* One step less than the whole search takes stops it while it counts the solutions. */
static void
test_stopped_count (gconstpointer data)
{
  g_autoptr (McGrid) grid = mc_test_grid ("►.......\n"
                                          "........\n"
                                          ".......▷\n");
  const McSolveOptions options = mc_solve_options_for_level (grid, *(const McStock *) data);
  gint64 done;
  g_autoptr (McVerdict) whole = solve_in_steps (grid, &options, G_MAXINT, &done);
  g_autoptr (McVerdict) stopped = solve_in_steps (grid, &options, done - 1, &done);

  g_assert_null (whole->best_win);
  g_assert_cmpint (stopped->status, ==, MC_SOLVE_TIMEOUT);
  g_assert_cmpint (stopped->best_win_length, ==, whole->min_mirrors);
  assert_best_win_wins (stopped, grid, options.stock);
}

static void
test_guess (void)
{
  McSolveOptions options;
  g_autoptr (McGrid) grid =
      plant (&(McPlantedKind){ 30, 30, 10, 10, 20, 0, 3, 2, 6, 10, 4 }, 1, &options);
  g_autoptr (McVerdict) verdict = g_new0 (McVerdict, 1);
  McWorkLimit work = mc_work_limit_begin (0, NULL);

  options.stock = deep_stock;
  mc_work_limit_allow (&work, 3000000);
  mc_spectrum_guess (grid, &options, verdict, &work);
  assert_best_win_wins (verdict, grid, options.stock);
}

static gpointer
cancel (gpointer cancellable)
{
  g_cancellable_cancel (cancellable);
  return NULL;
}

/* No machine solves this level, so each call returns only if its limit works. */
static void
test_stops (void)
{
  McSolveOptions options;
  g_autoptr (McGrid) grid = plant (&largest, 1, &options);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  gint64 done;

  options.stock = deep_stock;
  g_autoptr (McVerdict) tired = solve_in_steps (grid, &options, 2000000, &done);
  g_assert_cmpint (tired->status, ==, MC_SOLVE_TIMEOUT);
  g_assert_cmpint (done, <, 2200000);

  GThread *thread = g_thread_new ("cancel", cancel, cancellable);
  g_autoptr (McVerdict) cancelled = mc_solve (grid, &options, cancellable);
  g_assert_cmpint (cancelled->status, ==, MC_SOLVE_TIMEOUT);
  g_thread_join (thread);

  options.timeout = 0.05;
  g_autoptr (McVerdict) late = mc_solve (grid, &options, NULL);
  g_assert_cmpint (late->status, ==, MC_SOLVE_TIMEOUT);
}

/* Stairs, on which every cell needs a piece. */
static void
test_deep_solution (void)
{
  g_autoptr (McGrid) grid = mc_grid_new (100, 100);
  const McSolveOptions options =
      mc_solve_options_for_level (grid, (McStock){ .counts = { 99, 0, 99 } });

  for (int i = 1; i < 198; i++)
    mc_grid_set (grid, (McPoint){ (i + 1) / 2, i / 2 }, MC_CELL (MC_PIECE_FLOOR, 0));
  mc_grid_set (grid, (McPoint){ 0, 0 }, MC_CELL (MC_PIECE_LAMP, MC_RIGHT));
  mc_grid_set (grid, (McPoint){ 99, 99 }, MC_CELL (MC_PIECE_TARGET, MC_DOWN));

  g_autoptr (McVerdict) verdict = mc_solve (grid, &options, NULL);
  g_assert_cmpint (verdict->min_mirrors, ==, 197);
  g_assert_cmpint (verdict->n_solutions, ==, MC_MAX_SOLUTIONS);
}

static void
test_memory (gconstpointer data)
{
  g_autoptr (McGrid) grid = mc_test_grid ("►....\n"
                                          "..◆..\n"
                                          "....▷\n");
  const McSolveOptions options = mc_solve_options_for_level (grid, *(const McStock *) data);

  g_assert_true (mc_memory_budget_take (MC_MEMORY_BUDGET));
  g_autoptr (McVerdict) starved = mc_solve (grid, &options, NULL);
  g_assert_cmpint (starved->status, ==, MC_SOLVE_TIMEOUT);
  mc_memory_budget_give_back (MC_MEMORY_BUDGET);

  g_autoptr (McVerdict) fed = mc_solve (grid, &options, NULL);
  g_assert_cmpint (fed->status, ==, MC_SOLVABLE);
  g_assert_true (mc_memory_budget_take (MC_MEMORY_BUDGET));
  mc_memory_budget_give_back (MC_MEMORY_BUDGET);
}

int
main (int argc, char **argv)
{
  static const McStock mirrors = { .counts = { 4 } }, mixed = { .counts = { 4, 1 } };

  mc_test_init (&argc, &argv);
  g_test_add_func ("/limits/threads-change-neither-solutions-nor-their-order", test_threads);
  g_test_add_data_func ("/limits/a-stopped-count-keeps-its-win", &mixed, test_stopped_count);
  g_test_add_data_func ("/limits/a-stopped-count-keeps-its-win-for-a-single-beam", &mirrors,
                        test_stopped_count);
  g_test_add_func ("/limits/guessing-finds-a-win-that-is-too-deep-to-prove", test_guess);
  g_test_add_func ("/limits/the-largest-level-stops-at-each-limit", test_stops);
  g_test_add_func ("/limits/a-solution-may-have-hundreds-of-pieces", test_deep_solution);
  g_test_add_data_func ("/limits/lack-of-memory-is-a-time-out", &mixed, test_memory);
  g_test_add_data_func ("/limits/lack-of-memory-is-a-time-out-for-a-single-beam", &mirrors,
                        test_memory);
  return g_test_run ();
}
