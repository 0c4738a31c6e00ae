/* Hints first correct the player's pieces until all can stay, and then only add to them.
 *
 * A correction leaves the pieces that light meets earlier as they are, and in their order, so fewer
 * remain in doubt. An addition belongs to a shortest way to finish, so the next way is shorter.
 * Hence hints never cycle, although each is computed independently. */
#include "mc-branching-hint.h"

#include "mc-beam.h"
#include "mc-plan.h"
#include "mc-solver-private.h"

/* Proving that some pieces cannot stay may take far longer than winning without them. */
#define MAX_STEPS_PER_TRY 30000000
#define DARK G_MAXINT

typedef struct
{
  McPlacement placement;
  int distance; /* from a lamp along the light, or DARK */
} Piece;

typedef struct
{
  const McGrid *grid;
  const McSolveOptions *options;
  McWorkLimit *work;
  int *distances; /* for each cell */
  GArray *pieces; /* the player's, nearest first */
} Position;

static int *
measure_distances (const McGrid *grid)
{
  int *distances = g_new0 (int, mc_grid_n_cells (grid));
  g_auto (McBeam) beam = MC_BEAM_INIT;

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    distances[i] = DARK;
  mc_beam_trace (&beam, grid);
  for (McBeamCursor cursor = { &beam }; mc_beam_next (&cursor);)
    {
      int *distance = &distances[mc_grid_index (grid, cursor.ray.at)];

      *distance = MIN (*distance, beam.segments[cursor.segment].distance + cursor.step);
    }
  return distances;
}

static int
compare_distances (gconstpointer a, gconstpointer b)
{
  return ((const Piece *) a)->distance - ((const Piece *) b)->distance;
}

/* The sort is stable, so ties stay in reading order. */
static GArray *
list_pieces (const McGrid *grid, const int *distances)
{
  GArray *pieces = g_array_new (FALSE, FALSE, sizeof (Piece));

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (mc_cell_has_trait (grid->cells[i], MC_TRAIT_PLAYERS))
      g_array_append_vals (
          pieces, &(Piece){ { mc_grid_point (grid, i), grid->cells[i] }, distances[i] }, 1);
  g_array_sort (pieces, compare_distances);
  return pieces;
}

/* Returns: (transfer full) (nullable): a won grid with all the player's pieces but those from
 * @first_out up to @end_out, and with as few others as can be. */
static McGrid *
plan_without (const Position *self, int first_out, int end_out)
{
  g_autoptr (McGrid) start = mc_grid_copy (self->grid);
  McSolveOptions options = *self->options;
  McWorkLimit work = *self->work;

  for (int i = 0; i < (int) self->pieces->len; i++)
    {
      const McPlacement piece = g_array_index (self->pieces, Piece, i).placement;

      if (i >= first_out && i < end_out)
        mc_grid_set (start, piece.at, MC_CELL (MC_PIECE_FLOOR, 0));
      else
        options.stock.counts[mc_stock_kind_of (piece.cell)]--;
    }
  options.looks_past_budget = FALSE;
  if (end_out - first_out < (int) self->pieces->len)
    mc_work_limit_allow (&work, MAX_STEPS_PER_TRY);

  g_autoptr (McVerdict) verdict = mc_solve_within (start, &options, &work);
  self->work->done = work.done;
  if (verdict->status != MC_SOLVABLE)
    return NULL;
  return mc_verdict_apply (verdict, mc_plan_closest_solution (self->grid, verdict, 0), start);
}

static int
count_changes (const Position *self, const McGrid *plan)
{
  int count = 0;

  for (int i = 0; i < mc_grid_n_cells (plan); i++)
    count += !mc_cell_equal (plan->cells[i], self->grid->cells[i]);
  return count;
}

static McGrid *
plan_without_one (const Position *self)
{
  McGrid *best = NULL;

  for (int out = (int) self->pieces->len - 1; out >= 0; out--)
    {
      g_autoptr (McGrid) plan = plan_without (self, out, out + 1);

      if (plan != NULL && (best == NULL || count_changes (self, plan) < count_changes (self, best)))
        {
          mc_grid_free (best);
          best = g_steal_pointer (&plan);
        }
    }
  return best;
}

static McGrid *
plan_keeping_nearest (gconstpointer position, int n_kept)
{
  const Position *self = position;

  return plan_without (self, n_kept, (int) self->pieces->len);
}

static McHint
find_correction (const Position *self, const McGrid *plan)
{
  for (guint i = 0; i < self->pieces->len; i++)
    {
      const Piece piece = g_array_index (self->pieces, Piece, i);
      const McPoint at = piece.placement.at;
      const McCell has = piece.placement.cell, wants = mc_grid_get (plan, at);

      if (mc_stock_kind_of (has) != mc_stock_kind_of (wants))
        return (McHint){ piece.distance == DARK ? MC_HINT_TAKE_BACK : MC_HINT_IN_THE_WAY, at, has };
      if (has.variant != wants.variant)
        return (McHint){ MC_HINT_TURN, at, wants };
    }
  return (McHint){ MC_HINT_NONE, MC_NOWHERE };
}

/* Some new piece lies on the present light, or the plan's light would be the same. */
static McHint
find_addition (const Position *self, const McGrid *plan)
{
  McHint hint = { MC_HINT_NONE, MC_NOWHERE };

  for (int i = 0, nearest = DARK; i < mc_grid_n_cells (plan); i++)
    if (self->distances[i] < nearest && !mc_cell_equal (plan->cells[i], self->grid->cells[i]))
      {
        nearest = self->distances[i];
        hint = (McHint){ MC_HINT_PLACE, mc_grid_point (plan, i), plan->cells[i] };
      }
  return hint;
}

McHint
mc_branching_hint_find (const McGrid *grid, const McSolveOptions *options, gboolean towards_par,
                        McWorkLimit *work)
{
  g_autofree int *distances = measure_distances (grid);
  g_autoptr (GArray) pieces = list_pieces (grid, distances);
  const Position self = { grid, options, work, distances, pieces };
  g_autoptr (McGrid) plan = plan_without (&self, 0, towards_par ? (int) pieces->len : 0);

  if (plan == NULL && !towards_par)
    plan = plan_without_one (&self);
  if (plan == NULL && !towards_par)
    plan = mc_plan_keep_most (plan_keeping_nearest, &self, (int) pieces->len - 2);
  if (plan == NULL)
    return (McHint){ MC_HINT_NONE, MC_NOWHERE };

  const McHint correction = find_correction (&self, plan);
  return correction.kind != MC_HINT_NONE ? correction : find_addition (&self, plan);
}
