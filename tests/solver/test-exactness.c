/* The solver and its bounds against plain enumeration. */
#include "mc-bounds.h"
#include "mc-reach.h"
#include "mc-test.h"
#include "mc-trials.h"

#define BUDGET 6

typedef struct
{
  McSolveOptions options;
  int min_mirrors;
  GPtrArray *solved; /* the grid of each best solution */
} Truth;

static void
truth_clear (Truth *self)
{
  g_ptr_array_unref (self->solved);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Truth, truth_clear)

static void
note_win (const McGrid *grid, const McBeam *beam, int n_mirrors, gpointer data)
{
  Truth *truth = data;

  if (mc_beam_last (beam)->end != MC_BEAM_TARGET
      || mc_judge (grid, beam).n_crystals < grid->n_crystals
      || !mc_point_equal (mc_beam_last (beam)->to, truth->options.target)
      || n_mirrors > truth->min_mirrors)
    return;
  if (n_mirrors < truth->min_mirrors)
    g_ptr_array_set_size (truth->solved, 0);
  truth->min_mirrors = n_mirrors;
  g_ptr_array_add (truth->solved, mc_grid_copy (grid));
}

static Truth
find_truth (const McGrid *grid)
{
  Truth truth = { mc_solve_options_for_level (grid, MC_MIRRORS (BUDGET)), BUDGET + 1,
                  g_ptr_array_new_with_free_func ((GDestroyNotify) mc_grid_free) };

  truth.options.target = grid->targets[0];
  mc_trial_enumerate (grid, BUDGET, note_win, &truth);
  return truth;
}

static void
assert_all_win_and_differ (const McVerdict *verdict, const McGrid *grid,
                           const McSolveOptions *options)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  for (int i = 0; i < verdict->n_solutions; i++)
    {
      g_autoptr (McGrid) solved = mc_verdict_apply (verdict, i, grid);

      g_assert_true (mc_trial_wins (solved, options, &beam));
      g_assert_cmpint (mc_judge (solved, &beam).n_pieces, ==, verdict->min_mirrors);
      g_assert_true (g_hash_table_add (seen, mc_grid_to_text (solved)));
    }
}

static void
assert_needs (const McGrid *grid, int min_mirrors)
{
  McSolveOptions options = mc_solve_options_for_level (grid, MC_MIRRORS (min_mirrors / 2));

  options.target = grid->targets[0];
  g_autoptr (McVerdict) verdict = mc_solve (grid, &options, NULL);
  g_assert_cmpint (verdict->status, ==, MC_UNSOLVABLE);
  g_assert_cmpint (verdict->needed_mirrors, ==, min_mirrors);
}

/* Returns: whether @grid is solvable. */
static gboolean
compare_verdict (const McGrid *grid, gboolean compares_count)
{
  g_auto (Truth) truth = find_truth (grid);

  truth.options.looks_past_budget = FALSE;
  g_autoptr (McVerdict) verdict = mc_solve (grid, &truth.options, NULL);
  g_assert_cmpint (verdict->status, ==, truth.solved->len > 0 ? MC_SOLVABLE : MC_UNSOLVABLE);
  if (verdict->status != MC_SOLVABLE)
    return FALSE;

  g_assert_cmpint (verdict->min_mirrors, ==, truth.min_mirrors);
  if (compares_count)
    g_assert_cmpint (verdict->n_solutions, ==, MIN (truth.solved->len, MC_MAX_SOLUTIONS));
  assert_all_win_and_differ (verdict, grid, &truth.options);
  if (truth.min_mirrors > 0)
    assert_needs (grid, truth.min_mirrors);
  return TRUE;
}

static void
test_verdicts (gconstpointer data)
{
  const McTrialKind *kind = data;
  const int n_rounds = mc_trial_rounds (kind->largest_side > 6 ? 60 : 500);
  McRandom random = { 1 };
  int n_solvable = 0;

  for (int round = 0; round < n_rounds; round++)
    {
      g_autoptr (McGrid) grid = mc_trial_grid (kind, &random);
      n_solvable += compare_verdict (grid, kind->n_extra_targets == 0 || grid->n_crystals > 0);
    }
  g_assert_cmpint (n_solvable, >, 0);
}

/* The run graph of a grid, followed along one of its best solutions. */
typedef struct
{
  const McRunGraph *graph;
  const McBounds *bounds;
  const McGrid *solved;
} Replay;

static McCell
cell_of (const Replay *replay, int run)
{
  return mc_grid_get (replay->solved, replay->graph->floors[mc_run_floor (run)]);
}

typedef struct
{
  int turns;
  int n_rings; /* begun and ended later */
  guint8 hits[64 * 64];
} Future;

/* Works from the end of the beam back to @run, where the bounds must allow for all that comes. */
static void
check_bounds_from (const Replay *replay, int run, McCrystals dark, Future *future)
{
  const int next = replay->graph->next[run];

  if (next >= 0)
    {
      const McCell cell = cell_of (replay, next);
      const gboolean turns = cell.piece == MC_PIECE_MIRROR;

      check_bounds_from (replay, turns ? mc_run_reflect (next, cell.variant) : next,
                         dark & ~replay->graph->lit[run], future);
      future->turns += turns;
      future->n_rings += turns && future->hits[mc_run_floor (next)]++ > 0;
    }

  const int mirrors = future->turns - future->n_rings;
  g_assert_cmpint (replay->graph->turns[run], <=, mirrors);
  g_assert_true (mc_bounds_admit (replay->bounds, run, dark, mirrors));
}

/* Returns: the number of rings in the best solutions. */
static int
check_bounds (const McGrid *grid, const Truth *truth, int group_size)
{
  McWorkLimit work = mc_work_limit_begin (0, NULL);
  g_autoptr (McRunGraph) graph = mc_run_graph_new (grid, grid->targets[0], TRUE);
  g_autoptr (McBounds) bounds = mc_bounds_new (graph, group_size, BUDGET, &work);
  int n_rings = 0;

  mc_bounds_extend (bounds, BUDGET, &work);
  for (guint i = 0; i < truth->solved->len; i++)
    {
      const Replay replay = { graph, bounds, truth->solved->pdata[i] };
      Future future = { 0 };

      check_bounds_from (&replay, graph->start, mc_run_graph_all_crystals (graph), &future);
      n_rings += future.n_rings;
    }
  return n_rings;
}

static void
test_bounds (void)
{
  const McTrialKind kind = { 5, 6, .most_crystals = 10, .n_planted = BUDGET };
  McRandom random = { 2 };
  int n_rings = 0;

  for (int round = 0; round < mc_trial_rounds (1000); round++)
    {
      g_autoptr (McGrid) grid = mc_trial_grid (&kind, &random);
      g_auto (Truth) truth = find_truth (grid);

      for (int group_size = 3; group_size <= 9 && grid->n_crystals > 0 && truth.solved->len > 0;
           group_size += 3)
        n_rings += check_bounds (grid, &truth, group_size);
    }
  g_assert_cmpint (n_rings, >, 0);
}

static McGrid *
transpose (const McGrid *grid)
{
  McGrid *flipped = mc_grid_new (grid->height, grid->width);

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      const McPoint at = mc_grid_point (grid, i);
      McCell cell = grid->cells[i];

      if (cell.piece == MC_PIECE_LAMP || cell.piece == MC_PIECE_TARGET)
        cell.variant = mc_direction_reflect (cell.variant, MC_BACKSLASH);
      mc_grid_set (flipped, (McPoint){ at.y, at.x }, cell);
    }
  return flipped;
}

static McVerdict *
solve_deep (const McGrid *grid)
{
  McSolveOptions options = mc_solve_options_for_level (grid, MC_MIRRORS (2 * BUDGET));

  options.looks_past_budget = FALSE;
  return mc_solve (grid, &options, NULL);
}

/* Too deep to enumerate. The flip changes the order of the search, its groups and its dead ends. */
static void
test_flipped (void)
{
  const McTrialKind kind = { 8, 9, .most_crystals = 16, .n_planted = 2 * BUDGET };
  McRandom random = { 6 };

  for (int round = 0; round < mc_trial_rounds (600); round++)
    {
      g_autoptr (McGrid) grid = mc_trial_grid (&kind, &random);
      g_autoptr (McGrid) flipped = transpose (grid);
      g_autoptr (McVerdict) verdict = solve_deep (grid);
      g_autoptr (McVerdict) other = solve_deep (flipped);
      const McSolveOptions options = mc_solve_options_for_level (grid, MC_MIRRORS (0));

      g_assert_cmpint (verdict->min_mirrors, ==, other->min_mirrors);
      g_assert_cmpint (verdict->n_solutions, ==, other->n_solutions);
      assert_all_win_and_differ (verdict, grid, &options);
    }
}

static void
note_reach (const McGrid *grid, const McBeam *beam, int n_mirrors, gpointer data)
{
  guint8 *reached = data;

  reached[mc_grid_index (grid, grid->lamps[0])] = 1;
  for (int i = 0; i < beam->n_steps; i++)
    reached[mc_grid_index (grid, mc_test_step (beam, i).at)] = 1;
}

static void
test_reach (void)
{
  const McTrialKind kind = { 5, 9, .most_crystals = 2, .n_extra_targets = 1 };
  McRandom random = { 3 };

  for (int round = 0; round < mc_trial_rounds (400); round++)
    {
      g_autoptr (McGrid) grid = mc_trial_grid (&kind, &random);
      guint8 reached[9 * 9], enumerated[9 * 9] = { 0 };

      mc_reach_mark_cells (grid, MC_MIRRORS (round % 4), reached);
      mc_trial_enumerate (grid, round % 4, note_reach, enumerated);
      g_assert_cmpmem (reached, mc_grid_n_cells (grid), enumerated, mc_grid_n_cells (grid));
    }
}

int
main (int argc, char **argv)
{
  static const struct
  {
    const char *name;
    McTrialKind kind;
  } trials[] = {
    { "/exactness/with-rock-and-fixed-mirrors", { 4, 6, .is_classic = TRUE } },
    { "/exactness/with-water-and-portals", { 4, 6 } },
    { "/exactness/with-several-targets", { 5, 6, .n_extra_targets = 2 } },
    { "/exactness/with-few-crystals", { 5, 6, .most_crystals = 4 } },
    { "/exactness/with-many-crystals", { 7, 8, .most_crystals = 16, .n_planted = BUDGET } },
    { "/exactness/with-crystals-along-a-winding-beam", { 5, 6, 6, .n_planted = BUDGET } },
    { "/exactness/with-crystals-and-several-targets",
      { 5, 6, 4, .n_extra_targets = 2, .n_planted = BUDGET } },
  };

  mc_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (trials); i++)
    g_test_add_data_func (trials[i].name, &trials[i].kind, test_verdicts);
  g_test_add_func ("/exactness/bounds-admit-every-best-solution", test_bounds);
  g_test_add_func ("/exactness/a-flipped-grid-has-the-same-verdict", test_flipped);
  g_test_add_func ("/exactness/reach-is-what-some-beam-enters", test_reach);
  return g_test_run ();
}
