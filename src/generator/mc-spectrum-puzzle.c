#include "mc-spectrum-puzzle.h"

#include "mc-counted-solve.h"
#include "mc-outcome.h"

#define TOO_MANY_SOLUTIONS 60
#define MAX_STEPS_FOR_A_SOLVE 2000000

void
mc_spectrum_puzzle_clear (McSpectrumPuzzle *self)
{
  mc_grid_free (self->cave);
  mc_beam_clear (&self->beam);
}

McStock
mc_spectrum_puzzle_get_stock (const McSpectrumPuzzle *self)
{
  McStock stock = MC_MIRRORS (0);

  for (int i = 0; i < self->n_pieces; i++)
    stock.counts[mc_stock_kind_of (self->pieces[i].cell)]++;
  return stock;
}

gboolean
mc_spectrum_puzzle_try (McSpectrumPuzzle *self, const McPlacement *pieces, int n_pieces)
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
mc_spectrum_puzzle_trace (McSpectrumPuzzle *self)
{
  return mc_spectrum_puzzle_try (self, self->pieces, self->n_pieces);
}

gboolean
mc_spectrum_puzzle_is_free (const McSpectrumPuzzle *self, int index)
{
  for (int i = 0; i < self->n_pieces; i++)
    if (mc_grid_index (self->cave, self->pieces[i].at) == index)
      return FALSE;
  return self->cave->cells[index].piece == MC_PIECE_FLOOR;
}

gboolean
mc_spectrum_puzzle_is_met_twice (const McSpectrumPuzzle *self, int piece)
{
  const guint ways =
      mc_beam_directions_at (&self->beam, mc_grid_index (self->cave, self->pieces[piece].at));

  return (ways & (ways - 1)) != 0;
}

McVerdict *
mc_spectrum_puzzle_solve (const McSpectrumPuzzle *self, const McGrid *grid, McStock stock,
                          const guint8 *excused)
{
  McSolveOptions options = mc_solve_options_for_level (grid, stock);

  options.max_solutions = TOO_MANY_SOLUTIONS;
  options.looks_past_budget = FALSE;
  options.excused = excused;

  g_autoptr (McVerdict) verdict =
      mc_counted_solve (grid, &options, MAX_STEPS_FOR_A_SOLVE, self->n_steps);
  return verdict->status == MC_SOLVABLE && verdict->n_solutions < TOO_MANY_SOLUTIONS
             ? g_steal_pointer (&verdict)
             : NULL;
}
