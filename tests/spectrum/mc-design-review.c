#include "mc-design-review.h"

#include "mc-attempt.h"
#include "mc-solver.h"

static McVerdict *
solve (const McGrid *grid, McStock stock, const guint8 *excused)
{
  McSolveOptions options = mc_solve_options_for_level (grid, stock);

  options.excused = excused;
  options.looks_past_budget = FALSE;
  options.max_solutions = excused != NULL ? 1 : 2;
  return mc_solve (grid, &options, NULL);
}

static McVerdict *
solve_with_water_at (const McLevel *level, McPoint at)
{
  g_autoptr (McGrid) grid = mc_grid_copy (level->grid);

  mc_grid_set (grid, at, MC_CELL (MC_PIECE_WATER, 0));
  return solve (grid, level->stock, NULL);
}

static int
count_unused (const McLevel *level, const McVerdict *best)
{
  g_autoptr (McGrid) solved = mc_verdict_apply (best, 0, level->grid);
  g_auto (McBeam) beam = MC_BEAM_INIT;
  int count = 0;

  mc_beam_trace (&beam, solved);
  for (int i = 0; i < mc_grid_n_cells (solved); i++)
    if (mc_cell_has_trait (solved->cells[i], MC_TRAIT_MUST_STAY_DARK))
      {
        g_autoptr (McVerdict) without = solve_with_water_at (level, mc_grid_point (solved, i));

        count += without->min_mirrors == best->min_mirrors && without->n_solutions == 1;
      }
    else
      count += !mc_cell_has_trait (solved->cells[i], MC_TRAIT_GROUND)
               && solved->cells[i].piece != MC_PIECE_LAMP && beam.entered[i] == 0;
  return count;
}

/* With one best solution, the greedy player reaches par only by placing parts of that one. */
typedef struct
{
  const McLevel *level;
  const McVerdict *best;
  guint8 *excused; /* the goals still to be served, and the bats if they are left for last */
  GArray *goals;   /* the indices of their cells */
  GHashTable *tried;
} Greed;

static McGrid *
place_subset (const Greed *self, guint subset, McStock *left)
{
  McGrid *grid = mc_grid_copy (self->level->grid);

  *left = self->level->stock;
  for (int i = 0; i < self->best->min_mirrors; i++)
    if ((subset >> i & 1U) != 0)
      {
        mc_grid_set (grid, self->best->mirrors[i].at, self->best->mirrors[i].cell);
        left->counts[mc_stock_kind_of (self->best->mirrors[i].cell)]--;
      }
  return grid;
}

static gboolean
serves (const Greed *self, guint subset)
{
  McStock left;
  g_autoptr (McGrid) grid = place_subset (self, subset, &left);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, grid);
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (!self->excused[i]
        && (mc_cell_has_trait (grid->cells[i], MC_TRAIT_GOAL)
                ? !mc_goal_is_content (grid, &beam, i)
                : mc_cell_has_trait (grid->cells[i], MC_TRAIT_MUST_STAY_DARK)
                      && beam.entered[i] != 0))
      return FALSE;
  return TRUE;
}

static gboolean reaches_par (Greed *self, guint placed, guint served);

static gboolean
reaches_par_by_next_goal (Greed *self, guint placed, guint served)
{
  const guint rest = ((1U << self->best->min_mirrors) - 1) & ~placed;
  McStock left;
  g_autoptr (McGrid) grid = place_subset (self, placed, &left);
  g_autoptr (McVerdict) cheapest = solve (grid, left, self->excused);

  for (guint added = 0; cheapest->status == MC_SOLVABLE && added <= rest; added++)
    if ((added & ~rest) == 0 && __builtin_popcount (added) == cheapest->min_mirrors
        && serves (self, placed | added) && reaches_par (self, placed | added, served))
      return TRUE;
  return FALSE;
}

static gboolean
reaches_par (Greed *self, guint placed, guint served)
{
  gboolean reaches = served == (1U << self->goals->len) - 1;
  const guint64 state = (guint64) placed << 32 | served;

  if (!g_hash_table_add (self->tried, g_memdup2 (&state, sizeof state)))
    return FALSE;
  for (guint goal = 0; !reaches && goal < self->goals->len; goal++)
    if ((served >> goal & 1U) == 0)
      {
        self->excused[g_array_index (self->goals, int, goal)] = FALSE;
        reaches = reaches_par_by_next_goal (self, placed, served | 1U << goal);
        self->excused[g_array_index (self->goals, int, goal)] = TRUE;
      }
  return reaches;
}

static gboolean
falls_to_greed (const McLevel *level, const McVerdict *best, gboolean minds_bats)
{
  g_autofree guint8 *excused = g_new0 (guint8, mc_grid_n_cells (level->grid));
  g_autoptr (GArray) goals = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GHashTable) tried = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);

  for (int i = 0; i < mc_grid_n_cells (level->grid); i++)
    {
      const gboolean is_goal = mc_cell_has_trait (level->grid->cells[i], MC_TRAIT_GOAL);

      excused[i] =
          is_goal
          || (!minds_bats && mc_cell_has_trait (level->grid->cells[i], MC_TRAIT_MUST_STAY_DARK));
      g_array_append_vals (goals, &i, is_goal);
    }
  return reaches_par (&(Greed){ level, best, excused, goals, tried }, 0, 0);
}

static gboolean
is_placeable (const McLevel *level, const McVerdict *best)
{
  g_autoptr (McAttempt) attempt = mc_attempt_new (level->grid, mc_rules_of_level (level));

  for (int round = 0; round < best->min_mirrors; round++)
    for (const McPlacement *piece = best->mirrors; piece < best->mirrors + best->min_mirrors;
         piece++)
      mc_attempt_apply (attempt, (McMove){ MC_MOVE_PLACE, piece->at, .piece = piece->cell }, NULL);
  return mc_attempt_is_won (attempt);
}

McDesignReview
mc_design_review (const McLevel *level)
{
  g_autoptr (McVerdict) best = solve (level->grid, level->stock, NULL);
  McStock idle = level->stock;

  if (best->status != MC_SOLVABLE)
    return (McDesignReview){ 0 };

  McDesignReview self = { best->min_mirrors, best->n_solutions };
  if (self.n_solutions > 1)
    return self;
  for (int i = 0; i < self.par; i++)
    {
      g_autoptr (McVerdict) other =
          self.has_clumsier_win ? NULL : solve_with_water_at (level, best->mirrors[i].at);

      self.has_clumsier_win = other == NULL || other->status == MC_SOLVABLE;
      idle.counts[mc_stock_kind_of (best->mirrors[i].cell)] = 0;
    }
  self.has_idle_stock = mc_stock_total (idle) > idle.mirrors;
  self.n_unused = count_unused (level, best);
  self.falls_to_greed = falls_to_greed (level, best, TRUE) || falls_to_greed (level, best, FALSE);
  self.is_placeable = is_placeable (level, best);
  return self;
}
