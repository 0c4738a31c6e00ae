#include "mc-needless.h"

#include "mc-outcome.h"
#include "mc-solver-private.h"

/* It lets light by as floor would, but opens no new place for the player's pieces. */
#define STAND_IN MC_CELL (MC_PIECE_WATER, 0)

/* Returns: (transfer full): for each cell, whether a best solution's light comes to it. */
static guint8 *
find_cells_met (const McGrid *grid, const McVerdict *best)
{
  guint8 *is_met = g_malloc0 (mc_grid_n_cells (grid));
  g_auto (McBeam) beam = MC_BEAM_INIT;

  for (int i = 0; i < best->n_solutions; i++)
    {
      g_autoptr (McGrid) solved = mc_verdict_apply (best, i, grid);

      mc_beam_trace (&beam, solved);
      for (int j = 0; j < beam.n_touched; j++)
        is_met[beam.touched[j]] = TRUE;
      for (const McSegment *part = beam.segments; part < beam.segments + beam.n_segments; part++)
        if (part->end == MC_BEAM_DOOR)
          is_met[mc_grid_index (grid, mc_point_step (part->to, part->direction))] = TRUE;
    }
  return is_met;
}

static gboolean
changes_nothing (const McLevel *level, const McVerdict *best, McPoint at, McWorkLimit *work)
{
  g_autoptr (McGrid) without = mc_grid_copy (level->grid);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_grid_set (without, at, STAND_IN);
  for (int i = 0; i < best->n_solutions; i++)
    {
      g_autoptr (McGrid) solved = mc_verdict_apply (best, i, without);

      mc_beam_trace (&beam, solved);
      if (!mc_judge (solved, &beam).is_won)
        return FALSE;
    }

  const McSolveOptions options = mc_solve_options_for_level (without, level->stock);
  g_autoptr (McVerdict) verdict = mc_solve_within (without, &options, work);
  return verdict->status == MC_SOLVABLE && verdict->min_mirrors == best->min_mirrors
         && verdict->n_solutions == best->n_solutions;
}

/* Such a piece shapes the route, even where two turns on it make a straight crossing. */
static gboolean
steers (McCell cell)
{
  return mc_pieces[cell.piece].optics == MC_OPTICS_REFLECT
         || mc_pieces[cell.piece].optics == MC_OPTICS_JUMP;
}

static gboolean
works_unlit (McCell cell)
{
  return cell.piece == MC_PIECE_LAMP || mc_cell_has_trait (cell, MC_TRAIT_MUST_STAY_DARK);
}

GArray *
mc_find_needless_pieces (const McLevel *level, const McVerdict *best, double timeout,
                         GCancellable *cancellable)
{
  GArray *needless = g_array_new (FALSE, FALSE, sizeof (McPoint));

  if (best->n_solutions >= MC_MAX_SOLUTIONS)
    return needless;

  g_autofree guint8 *is_met = find_cells_met (level->grid, best);
  McWorkLimit work = mc_work_limit_begin (timeout, cancellable);
  for (int i = 0; i < mc_grid_n_cells (level->grid); i++)
    {
      const McCell cell = level->grid->cells[i];
      const McPoint at = mc_grid_point (level->grid, i);

      if (!mc_cell_has_trait (cell, MC_TRAIT_GROUND | MC_TRAIT_GOAL)
          && !(is_met[i] && steers (cell))
          && ((!is_met[i] && !works_unlit (cell))
              || (mc_work_limit_check (&work) && changes_nothing (level, best, at, &work))))
        g_array_append_val (needless, at);
    }
  return needless;
}
