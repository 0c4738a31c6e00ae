#include "mc-plan.h"

#include "mc-outcome.h"
#include "mc-solver-private.h"

/* Proving that a player's start cannot win may take far longer than winning without it. */
#define MAX_STEPS_PER_START 100000000

typedef struct
{
  const McGrid *grid;
  McBeam beam;
  McSolveOptions options;
  McRandom *random;
  McWorkLimit *work;
} Planner;

static gboolean
is_mirror (McCell cell)
{
  return cell.piece == MC_PIECE_MIRROR;
}

McGrid *
mc_plan_strip (const McGrid *grid)
{
  McGrid *bare = mc_grid_copy (grid);

  for (int i = 0; i < mc_grid_n_cells (bare); i++)
    if (is_mirror (bare->cells[i]))
      bare->cells[i] = MC_CELL (MC_PIECE_FLOOR, 0);
  return bare;
}

/* The grid with only the first @n_kept mirrors that the beam meets, and water on the floor that it
 * crosses on the way, where a new mirror would cut it. */
static McGrid *
keep_start (const Planner *self, int n_kept)
{
  McGrid *start = mc_plan_strip (self->grid);

  for (McBeamCursor cursor = { &self->beam }; n_kept > 0 && mc_beam_next (&cursor);)
    {
      const McCell cell = mc_grid_get (self->grid, cursor.ray.at);

      if (mc_grid_get (start, cursor.ray.at).piece != MC_PIECE_FLOOR)
        continue;
      mc_grid_set (start, cursor.ray.at, is_mirror (cell) ? cell : MC_CELL (MC_PIECE_WATER, 0));
      n_kept -= is_mirror (cell);
    }
  return start;
}

static int
count_in_place (const McGrid *grid, const McVerdict *verdict, int index)
{
  int count = 0;

  for (int i = 0; i < verdict->min_mirrors; i++)
    {
      const McPlacement mirror = verdict->mirrors[index * verdict->min_mirrors + i];
      count += mc_cell_equal (mc_grid_get (grid, mirror.at), mirror.cell);
    }
  return count;
}

int
mc_plan_closest_solution (const McGrid *grid, const McVerdict *verdict, int first)
{
  int closest = first, most = -1;

  for (int i = 0; i < verdict->n_solutions; i++)
    {
      const int index = (first + i) % verdict->n_solutions;
      const int count = count_in_place (grid, verdict, index);
      if (count > most)
        {
          most = count;
          closest = index;
        }
    }
  return closest;
}

static McGrid *
plan_keeping (gconstpointer planner, int n_kept)
{
  const Planner *self = planner;
  g_autoptr (McGrid) start = keep_start (self, n_kept);
  McSolveOptions options = self->options;
  McWorkLimit work = *self->work;

  options.stock.mirrors -= n_kept;
  options.looks_past_budget = FALSE;
  if (n_kept > 0)
    mc_work_limit_allow (&work, MAX_STEPS_PER_START);

  g_autoptr (McVerdict) verdict = mc_solve_within (start, &options, &work);
  self->work->done = work.done;
  if (verdict->status != MC_SOLVABLE)
    return NULL;

  const int first = self->random != NULL ? mc_random_below (self->random, verdict->n_solutions) : 0;
  return mc_verdict_apply (verdict, mc_plan_closest_solution (self->grid, verdict, first), start);
}

/* If a start can win then so can a shorter one. Most often all of it can. */
McGrid *
mc_plan_keep_most (McKeepFunc keep, gconstpointer data, int most)
{
  McGrid *best = NULL;
  int low = 0, high = most;

  for (int n_kept = high; low <= high; n_kept = (low + high + 1) / 2)
    {
      McGrid *plan = keep (data, n_kept);

      if (plan == NULL)
        {
          high = n_kept - 1;
          continue;
        }
      mc_grid_free (best);
      best = plan;
      low = n_kept + 1;
    }
  return best;
}

McGrid *
mc_plan_find (const McGrid *grid, const McSolveOptions *options, McRandom *random,
              McWorkLimit *work)
{
  Planner self = { grid, MC_BEAM_INIT, *options, random, work };

  mc_beam_trace (&self.beam, grid);
  g_autoptr (McGrid) plan =
      mc_plan_keep_most (plan_keeping, &self, mc_judge (grid, &self.beam).n_pieces);
  mc_beam_clear (&self.beam);
  return mc_work_limit_check (work) ? g_steal_pointer (&plan) : NULL;
}

/* Returns: @placing if a mirror is left, and else which one to free for it, idle ones first. */
static McHint
find_mirror_for (McHint placing, const McGrid *plan, const McGrid *grid, const McBeam *beam,
                 int max_mirrors)
{
  McHint freeing = placing;
  int n_placed = 0;

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (is_mirror (grid->cells[i]))
      {
        n_placed++;
        if (!is_mirror (plan->cells[i]) && freeing.kind != MC_HINT_TAKE_BACK)
          freeing = (McHint){ beam->entered[i] != 0 ? MC_HINT_IN_THE_WAY : MC_HINT_TAKE_BACK,
                              mc_grid_point (grid, i), grid->cells[i] };
      }
  return n_placed < max_mirrors ? placing : freeing;
}

McHint
mc_plan_next_step (const McGrid *plan, const McGrid *grid, int max_mirrors)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, grid);
  for (McBeamCursor cursor = { &beam }; mc_beam_next (&cursor);)
    {
      const McPoint at = cursor.ray.at;
      const McCell has = mc_grid_get (grid, at), wants = mc_grid_get (plan, at);

      if (is_mirror (has) && !is_mirror (wants))
        return (McHint){ MC_HINT_IN_THE_WAY, at, has };
      if (is_mirror (has) && has.variant != wants.variant)
        return (McHint){ MC_HINT_TURN, at, wants };
      if (!is_mirror (has) && is_mirror (wants))
        return find_mirror_for ((McHint){ MC_HINT_PLACE, at, wants }, plan, grid, &beam,
                                max_mirrors);
    }
  return (McHint){ MC_HINT_NONE, MC_NOWHERE };
}
