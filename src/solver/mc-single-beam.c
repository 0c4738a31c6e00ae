#include "mc-single-beam.h"

#include "mc-crystal-layers.h"
#include "mc-optics.h"
#include "mc-search.h"
#include "mc-solver-private.h"

#define STEPS_PAST_BUDGET 8000000
#define GROUP_GROWTH 2

/* Iterative deepening: tries each number of mirrors in turn, with tighter bounds if that is
 * slow. */
typedef struct
{
  McSearchTask task;
  McBounds *bounds;
  int group_size;
  int horizon;
  McWorkLimit *work;
} Deepening;

/* Splitting the crystals into groups is worthwhile only if they exceed @wanted by more than one. */
static int
fit_group_size (const McRunGraph *graph, int wanted, int mirrors)
{
  const int all = graph->n_crystals;

  if (all <= wanted + 1 && mc_bounds_estimate (graph, all, mirrors) != MC_WORK_UNLIMITED)
    return all;
  return MIN (wanted, all);
}

static int
next_group_size (const Deepening *self)
{
  const int wanted = MAX (self->group_size + GROUP_GROWTH, MC_CRYSTALS_IN_A_WORD);

  return fit_group_size (self->task.graph, wanted, self->task.n_mirrors);
}

/* Stops the search at half the cost of tighter bounds, so that neither takes most of the time. */
static void
limit_search (Deepening *self)
{
  const gint64 cost =
      mc_bounds_estimate (self->task.graph, next_group_size (self), self->task.n_mirrors);
  const gboolean is_tightest =
      next_group_size (self) == self->group_size || cost == MC_WORK_UNLIMITED;

  self->task.patience = is_tightest ? MC_WORK_UNLIMITED : self->work->done + cost / 2;
}

static void
tighten_bounds (Deepening *self)
{
  self->group_size = next_group_size (self);
  g_clear_pointer (&self->bounds, mc_bounds_free);
  self->bounds = mc_bounds_new (self->task.graph, self->group_size, self->horizon, self->work);
  self->task.bounds = self->bounds;
}

static McSearchResult
search_with_crystals (Deepening *self, McVerdict *verdict)
{
  const int turns = self->task.n_mirrors * (self->task.graph->has_one_way ? 2 : 1);
  McSearchResult result = MC_SEARCH_GAVE_UP;

  if (self->bounds == NULL)
    tighten_bounds (self);
  while (!self->work->stopped)
    {
      mc_bounds_extend (self->bounds, turns, self->work);
      limit_search (self);
      result = mc_search (&self->task, verdict, self->work);
      if (result != MC_SEARCH_GAVE_UP || self->work->stopped)
        break;
      tighten_bounds (self);
    }
  return result;
}

/* Looks for the least number of mirrors from @fewest to @most. */
static McSearchResult
deepen (const McRunGraph *graph, int fewest, int most, int max_solutions, McVerdict *verdict,
        McWorkLimit *work)
{
  Deepening self = { { graph, NULL, fewest, max_solutions, MC_WORK_UNLIMITED },
                     .horizon = most,
                     .work = work };
  McSearchResult result = MC_SEARCH_NEEDS_MORE;

  for (; result == MC_SEARCH_NEEDS_MORE && self.task.n_mirrors <= most; self.task.n_mirrors++)
    result = graph->n_crystals > 0 ? search_with_crystals (&self, verdict)
                                   : mc_search (&self.task, verdict, work);
  g_clear_pointer (&self.bounds, mc_bounds_free);
  return result;
}

/* Whether each crystal lies on some route from the lamp to the target. */
static gboolean
crystals_are_in_reach (const McRunGraph *graph)
{
  if (graph->n_crystals == 0)
    return TRUE;

  g_autofree int *from_lamp = mc_run_graph_turns_from_lamp (graph);
  McCrystals lit = 0;
  for (int run = 0; run < graph->n_runs; run++)
    if (from_lamp[run] != MC_UNREACHABLE && graph->turns[run] != MC_UNREACHABLE)
      lit |= graph->lit[run];
  return lit == mc_run_graph_all_crystals (graph);
}

static int
look_past_budget (const McRunGraph *graph, int budget, const McWorkLimit *work)
{
  const int fewest = graph->turns[graph->start];
  McVerdict verdict = { 0 };
  McWorkLimit extra = *work;

  if (graph->n_crystals == 0)
    return fewest;

  mc_work_limit_allow (&extra, STEPS_PAST_BUDGET);
  const McSearchResult result =
      deepen (graph, MAX (budget + 1, fewest), graph->n_floors, 1, &verdict, &extra);
  g_free (verdict.mirrors);
  if (result == MC_SEARCH_FOUND)
    return verdict.min_mirrors;
  return result == MC_SEARCH_GAVE_UP ? MC_NEEDED_UNKNOWN : MC_NEEDED_IMPOSSIBLE;
}

static void
fill_verdict (McVerdict *self, const McRunGraph *graph, const McSolveOptions *options,
              McWorkLimit *work)
{
  const int fewest = graph->turns[graph->start];

  if (fewest == MC_UNREACHABLE || !crystals_are_in_reach (graph))
    return;

  const McSearchResult result =
      deepen (graph, fewest, MIN (options->stock.mirrors, graph->n_floors),
              CLAMP (options->max_solutions, 1, MC_MAX_SOLUTIONS), self, work);
  if (result == MC_SEARCH_HOPELESS)
    return;
  self->needed_mirrors = MC_NEEDED_UNKNOWN;
  if (result == MC_SEARCH_FOUND)
    self->status = MC_SOLVABLE;
  else if (result == MC_SEARCH_GAVE_UP)
    self->status = MC_SOLVE_TIMEOUT;
  else if (options->looks_past_budget)
    self->needed_mirrors = look_past_budget (graph, options->stock.mirrors, work);
}

/* A single beam keeps its colour, ends in one target and, if it wins, meets no bat. So a bat is as
 * good as rock, and a crystal that does not count as good as water. */
gboolean
mc_single_beam_solve (const McGrid *grid, const McSolveOptions *options, McVerdict *verdict,
                      McWorkLimit *work)
{
  if (grid->n_lamps == 0 || !mc_grid_has_single_beam (grid, options->stock))
    return FALSE;

  const McLightColor color = mc_lamp_color (mc_grid_get (grid, grid->lamps[0]));
  g_autoptr (McGrid) plain = mc_grid_copy (grid);
  McPoint target = MC_NOWHERE;

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      const McCell cell = grid->cells[i];

      if (!mc_cell_has_trait (cell, MC_TRAIT_GOAL | MC_TRAIT_MUST_STAY_DARK))
        continue;
      if (!mc_solve_options_count (options, grid, mc_grid_point (grid, i)))
        plain->cells[i].piece = cell.piece == MC_PIECE_TARGET ? cell.piece : MC_PIECE_WATER;
      else if (mc_cell_has_trait (cell, MC_TRAIT_MUST_STAY_DARK))
        plain->cells[i].piece = MC_PIECE_WALL;
      else if ((cell.color != MC_NO_COLOR && cell.color != color)
               || (cell.piece == MC_PIECE_TARGET && mc_point_is_somewhere (target)))
        return TRUE;
      else if (cell.piece == MC_PIECE_TARGET)
        target = mc_grid_point (grid, i);
    }
  if (!mc_point_is_somewhere (target))
    return FALSE;

  g_autoptr (McRunGraph) graph = mc_run_graph_new (plain, target, options->needs_crystals);
  work->done += 4 * (gint64) graph->n_runs;
  fill_verdict (verdict, graph, options, work);
  return TRUE;
}
