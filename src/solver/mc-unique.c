#include "mc-unique.h"

#include "mc-hitting-set.h"
#include "mc-outcome.h"
#include "mc-solver-private.h"

/* The solver lists only so many rivals at once, so each try learns of more. */
#define MOST_TRIES 12

#define ROCK MC_CELL (MC_PIECE_WALL, 0)
#define WATER MC_CELL (MC_PIECE_WATER, 0)

typedef struct
{
  const McLevel *level;
  int par;
  McGrid *closers;     /* on floor, what may go there: rock, or water where light must pass */
  McHittingSet rivals; /* for each rival, the cells that close it */
  McWorkLimit work;
  McBeam beam;
} Search;

static gboolean
wins (Search *self, const McGrid *grid)
{
  mc_beam_trace (&self->beam, grid);
  return mc_judge (grid, &self->beam).is_won;
}

static gboolean
may_change (const Search *self, int index)
{
  return self->level->grid->cells[index].piece == MC_PIECE_FLOOR
         && !mc_cell_has_trait (self->closers->cells[index], MC_TRAIT_PLAYERS);
}

static gboolean
is_kept (const Search *self, const McVerdict *verdict, int solution)
{
  for (int i = 0; i < verdict->min_mirrors; i++)
    {
      const McPlacement piece = verdict->mirrors[solution * verdict->min_mirrors + i];

      if (!mc_cell_equal (mc_grid_get (self->closers, piece.at), piece.cell))
        return FALSE;
    }
  return verdict->min_mirrors == self->par;
}

/* Returns: (transfer full): the cells of @solved that hold a piece, or where light enters. */
static GArray *
list_cells_in_use (Search *self, const McGrid *solved)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (int));

  mc_beam_trace (&self->beam, solved);
  for (int i = 0; i < mc_grid_n_cells (solved); i++)
    if ((self->beam.entered[i] != 0 || solved->cells[i].piece != MC_PIECE_FLOOR)
        && may_change (self, i))
      g_array_append_val (cells, i);
  return cells;
}

static gboolean
closes (Search *self, McGrid *solved, int index)
{
  if (solved->cells[index].piece != MC_PIECE_FLOOR)
    return TRUE;
  if (self->closers->cells[index].piece == MC_PIECE_WATER)
    return FALSE;
  solved->cells[index] = ROCK;

  const gboolean still_wins = wins (self, solved);
  solved->cells[index] = MC_CELL (MC_PIECE_FLOOR, 0);
  return !still_wins;
}

typedef enum
{
  RIVAL_LEARNT,
  RIVAL_STAYS,
  RIVAL_MADE_BY_ROCK,
} RivalKind;

/* Rock can make a win too, by stopping light that would spoil it. That cell is left to water. */
static RivalKind
learn_rival (Search *self, McGrid *solved, const McGrid *closed)
{
  g_autoptr (GArray) in_use = list_cells_in_use (self, solved);
  g_autoptr (GArray) closing = g_array_new (FALSE, FALSE, sizeof (int));
  gboolean needs_rock = !wins (self, solved);
  int rock = -1;

  for (guint i = 0; i < in_use->len; i++)
    {
      const int index = g_array_index (in_use, int, i);
      const gboolean is_rock = closed->cells[index].piece == MC_PIECE_WALL;

      rock = is_rock ? index : rock;
      if (closes (self, solved, index))
        {
          g_array_append_val (closing, index);
          needs_rock = needs_rock || is_rock;
        }
    }
  if (needs_rock && rock >= 0)
    {
      self->closers->cells[rock] = WATER;
      g_ptr_array_set_size (self->rivals.sets, 0);
      return RIVAL_MADE_BY_ROCK;
    }
  if (closing->len == 0)
    return RIVAL_STAYS;
  g_ptr_array_add (self->rivals.sets, g_steal_pointer (&closing));
  return RIVAL_LEARNT;
}

static McClosure *
closure_of (const Search *self, const GArray *chosen)
{
  McClosure *closure = g_new0 (McClosure, 1);

  closure->cells = g_array_new (FALSE, FALSE, sizeof (McPlacement));
  for (guint i = 0; i < chosen->len; i++)
    {
      const int index = g_array_index (chosen, int, i);
      const McPlacement cell = { mc_grid_point (self->closers, index),
                                 self->closers->cells[index] };

      g_array_append_val (closure->cells, cell);
    }
  return closure;
}

/* Returns: (transfer full) (nullable): the closure, unless it leaves rivals that can be closed. */
static McClosure *
try_cells (Search *self, GArray *chosen)
{
  g_autoptr (McClosure) closure = closure_of (self, chosen);
  g_autoptr (McGrid) closed = mc_grid_copy (self->level->grid);
  const McSolveOptions options = mc_solve_options_for_level (closed, self->level->stock);

  mc_closure_apply (closure, closed);

  g_autoptr (McVerdict) verdict = mc_solve_within (closed, &options, &self->work);
  gboolean is_done = verdict->status == MC_SOLVABLE;

  self->work.stopped = self->work.stopped || !is_done;
  for (int i = 0; !self->work.stopped && i < verdict->n_solutions; i++)
    if (!is_kept (self, verdict, i))
      {
        g_autoptr (McGrid) solved = mc_verdict_apply (verdict, i, self->level->grid);
        const RivalKind kind = learn_rival (self, solved, closed);

        if (kind == RIVAL_MADE_BY_ROCK)
          {
            g_array_set_size (chosen, 0);
            return NULL;
          }
        closure->n_left += kind == RIVAL_STAYS;
        is_done = is_done && kind == RIVAL_STAYS;
      }
  return is_done ? g_steal_pointer (&closure) : NULL;
}

/* Returns: (transfer full) (nullable): NULL if it would take more than @most cells. */
static McClosure *
add_cells_until_closed (Search *self, guint most)
{
  g_autoptr (GArray) chosen = mc_hitting_set_find_least (&self->rivals);
  McClosure *closure = NULL;

  while (closure == NULL && chosen->len <= most && mc_work_limit_check (&self->work))
    {
      closure = try_cells (self, chosen);
      mc_hitting_set_complete (&self->rivals, chosen);
    }
  return closure;
}

/* Rock that grows from rock looks least like a patch. */
static guint8
count_rock_beside (const McGrid *grid, int index)
{
  guint8 count = 0;

  for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
    count +=
        mc_grid_get (grid, mc_point_step (mc_grid_point (grid, index), way)).piece == MC_PIECE_WALL;
  return count;
}

McClosure *
mc_close_rivals (const McLevel *level, const McGrid *kept, double timeout,
                 GCancellable *cancellable)
{
  const int n_cells = mc_grid_n_cells (level->grid);
  g_autoptr (McGrid) closers = mc_grid_copy (kept);
  g_autoptr (GPtrArray) sets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree guint8 *liking = g_malloc (n_cells);
  Search search = {
    level, 0, closers, { sets, n_cells, liking }, mc_work_limit_begin (timeout, cancellable)
  };
  McClosure *least = NULL;

  mc_beam_trace (&search.beam, kept);
  search.par = mc_judge (kept, &search.beam).n_pieces;
  for (int i = 0; i < n_cells; i++)
    {
      liking[i] = count_rock_beside (level->grid, i);
      if (closers->cells[i].piece == MC_PIECE_FLOOR)
        closers->cells[i] = search.beam.entered[i] != 0 ? WATER : ROCK;
    }
  for (int i = 0; i < MOST_TRIES && (least == NULL || least->cells->len > 1); i++)
    {
      McClosure *closure =
          add_cells_until_closed (&search, least != NULL ? least->cells->len - 1 : G_MAXUINT);

      if (closure != NULL)
        {
          g_clear_pointer (&least, mc_closure_free);
          least = closure;
        }
    }
  mc_beam_clear (&search.beam);
  return least;
}

void
mc_closure_free (McClosure *self)
{
  g_array_unref (self->cells);
  g_free (self);
}

void
mc_closure_apply (const McClosure *self, McGrid *grid)
{
  for (guint i = 0; i < self->cells->len; i++)
    {
      const McPlacement cell = g_array_index (self->cells, McPlacement, i);

      mc_grid_set (grid, cell.at, cell.cell);
    }
}
