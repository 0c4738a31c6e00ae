#include "mc-puzzle.h"

#include "mc-counted-solve.h"
#include "mc-outcome.h"

#define STEPS_FOR_A_SOLVE 6000000
#define MORE_STEPS_FOR_A_CELL 1500

gint64
mc_puzzle_steps_for_a_solve (int n_cells)
{
  return STEPS_FOR_A_SOLVE + (gint64) MORE_STEPS_FOR_A_CELL * n_cells;
}

McPuzzle
mc_puzzle_begin (McGrid *cave, McRandom *random, gint64 *n_steps)
{
  return (McPuzzle){ cave, g_new0 (guint8, mc_grid_n_cells (cave)), .random = random,
                     .n_steps = n_steps,
                     .max_steps = mc_puzzle_steps_for_a_solve (mc_grid_n_cells (cave)) };
}

void
mc_puzzle_clear (McPuzzle *self)
{
  mc_grid_free (self->cave);
  g_free (self->decoys);
  mc_beam_clear (&self->beam);
}

void
mc_puzzle_swap (McPuzzle *self, McPuzzle *other)
{
  const McPuzzle own = *self;

  *self = *other;
  *other = own;
}

void
mc_puzzle_go_back (McPuzzle *self, const McGrid *earlier)
{
  for (int i = 0; i < mc_grid_n_cells (earlier); i++)
    {
      self->cave->cells[i] = earlier->cells[i];
      self->decoys[i] = FALSE;
    }
  mc_grid_survey (self->cave);
}

McStock
mc_puzzle_get_stock (const McPuzzle *self)
{
  McStock stock = MC_MIRRORS (0);

  for (int i = 0; i < self->n_pieces; i++)
    stock.counts[mc_stock_kind_of (self->pieces[i].cell)]++;
  return stock;
}

gboolean
mc_puzzle_try (McPuzzle *self, const McPlacement *pieces, int n_pieces)
{
  g_autoptr (McGrid) played = mc_grid_copy (self->cave);
  gboolean fits = TRUE;

  for (int i = 0; i < n_pieces; i++)
    {
      fits &= mc_grid_get (played, pieces[i].at).piece == MC_PIECE_FLOOR;
      mc_grid_set (played, pieces[i].at, pieces[i].cell);
    }
  *self->n_steps += mc_grid_n_cells (played);
  mc_beam_trace (&self->beam, played);
  return fits && mc_judge (played, &self->beam).is_won;
}

gboolean
mc_puzzle_trace (McPuzzle *self)
{
  return mc_puzzle_try (self, self->pieces, self->n_pieces);
}

gboolean
mc_puzzle_try_solution (McPuzzle *self, const McVerdict *verdict, int index)
{
  return mc_puzzle_try (self, &verdict->mirrors[(gsize) index * verdict->min_mirrors],
                        verdict->min_mirrors);
}

void
mc_puzzle_mark_decoy (McPuzzle *self)
{
  for (int i = 0; i < mc_grid_n_cells (self->cave); i++)
    self->decoys[i] |= self->beam.entered[i] != 0 || self->cave->cells[i].piece == MC_PIECE_LAMP;
}

gboolean
mc_puzzle_is_free (const McPuzzle *self, int index)
{
  for (int i = 0; i < self->n_pieces; i++)
    if (mc_grid_index (self->cave, self->pieces[i].at) == index)
      return FALSE;
  return self->cave->cells[index].piece == MC_PIECE_FLOOR;
}

gboolean
mc_puzzle_is_met_twice (const McPuzzle *self, int piece)
{
  const guint ways =
      mc_beam_directions_at (&self->beam, mc_grid_index (self->cave, self->pieces[piece].at));

  return (ways & (ways - 1)) != 0;
}

McVerdict *
mc_puzzle_solve (const McPuzzle *self, const McGrid *grid, McStock stock, int max_solutions,
                 const guint8 *excused)
{
  McSolveOptions options = mc_solve_options_for_level (grid, stock);

  options.max_solutions = max_solutions;
  options.looks_past_budget = FALSE;
  options.excused = excused;
  return mc_counted_solve (grid, &options, self->max_steps, self->n_steps);
}

gboolean
mc_puzzle_has_no_rival (const McPuzzle *self, const McVerdict *verdict)
{
  return verdict->status == MC_SOLVABLE && verdict->min_mirrors == self->n_pieces
         && verdict->n_solutions == 1;
}
