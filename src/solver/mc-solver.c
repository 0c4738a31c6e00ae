#include "mc-solver-private.h"

#include "mc-beam.h"
#include "mc-level.h"
#include "mc-single-beam.h"
#include "mc-spectrum-solver.h"

#define GUESSING_SHARE 0.05 /* of a time-out */

static int
count_reflections (const McVerdict *self, const McGrid *grid)
{
  g_autoptr (McGrid) solved = mc_verdict_apply (self, 0, grid);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, solved);
  return beam.reflections;
}

static gboolean
names_a_target (const McSolveOptions *self)
{
  return !mc_point_equal (self->target, MC_EVERY_TARGET);
}

gboolean
mc_solve_options_count (const McSolveOptions *self, const McGrid *grid, McPoint at)
{
  const McCell cell = mc_grid_get (grid, at);

  if (self->excused != NULL && self->excused[mc_grid_index (grid, at)] != 0)
    return FALSE;
  if (cell.piece == MC_PIECE_TARGET)
    return !names_a_target (self) || mc_point_equal (at, self->target);
  if (cell.piece == MC_PIECE_CRYSTAL)
    return self->needs_crystals;
  return mc_cell_has_trait (cell, MC_TRAIT_MUST_STAY_DARK);
}

static gboolean
has_lamp_and_target (const McGrid *grid, const McSolveOptions *options)
{
  return grid->n_lamps > 0
         && (names_a_target (options) ? mc_grid_get (grid, options->target).piece == MC_PIECE_TARGET
                                      : grid->n_targets > 0);
}

static gboolean
has_too_many_goals (const McGrid *grid, const McSolveOptions *options)
{
  return (options->needs_crystals && grid->n_crystals > MC_LEVEL_MAX_CRYSTALS)
         || (!names_a_target (options) && grid->n_targets > MC_MAX_LISTED)
         || grid->n_lamps > MC_MAX_LISTED;
}

McVerdict *
mc_solve_within (const McGrid *grid, const McSolveOptions *options, McWorkLimit *work)
{
  McVerdict *self = g_new (McVerdict, 1);

  *self = (McVerdict){ MC_UNSOLVABLE, .needed_mirrors = MC_NEEDED_IMPOSSIBLE };
  if (!mc_work_limit_check (work) || has_too_many_goals (grid, options))
    *self = (McVerdict){ MC_SOLVE_TIMEOUT, .needed_mirrors = MC_NEEDED_UNKNOWN };
  else if (has_lamp_and_target (grid, options) && !mc_single_beam_solve (grid, options, self, work))
    mc_spectrum_solve (grid, options, self, work);
  if (!mc_grid_has_single_beam (grid, options->stock))
    self->reflections = -1;
  else if (self->status == MC_SOLVABLE)
    self->reflections = count_reflections (self, grid);
  return self;
}

McVerdict *
mc_solve (const McGrid *grid, const McSolveOptions *options, GCancellable *cancellable)
{
  McWorkLimit work = mc_work_limit_begin (options->timeout * (1 - GUESSING_SHARE), cancellable);

  work.allows_threads = TRUE;
  McVerdict *self = mc_solve_within (grid, options, &work);
  if (self->status == MC_SOLVE_TIMEOUT && self->best_win == NULL && options->timeout > 0
      && has_lamp_and_target (grid, options) && !has_too_many_goals (grid, options))
    {
      work = mc_work_limit_begin (options->timeout * GUESSING_SHARE, cancellable);
      mc_spectrum_guess (grid, options, self, &work);
    }
  return self;
}

McSolveOptions
mc_solve_options_for_level (const McGrid *grid, McStock stock)
{
  return (McSolveOptions){ .stock = stock,
                           .target = MC_EVERY_TARGET,
                           .needs_crystals = TRUE,
                           .max_solutions = MC_MAX_SOLUTIONS,
                           .looks_past_budget = TRUE };
}

void
mc_verdict_free (McVerdict *self)
{
  g_free (self->mirrors);
  g_free (self->best_win);
  g_free (self);
}

McGrid *
mc_verdict_apply (const McVerdict *self, int index, const McGrid *grid)
{
  g_return_val_if_fail (index >= 0 && index < self->n_solutions, NULL);

  McGrid *solved = mc_grid_copy (grid);
  for (int i = 0; i < self->min_mirrors; i++)
    {
      const McPlacement mirror = self->mirrors[index * self->min_mirrors + i];
      mc_grid_set (solved, mirror.at, mirror.cell);
    }
  return solved;
}
