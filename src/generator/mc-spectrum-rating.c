#include "mc-spectrum-rating.h"

#define WORTH_OF_A_TURN_IN_THE_OPEN 6
#define WORTH_OF_A_SECOND_FACE 8
#define WORTH_OF_A_BAT 5

static int
rate_piece (const McPuzzle *self, McPoint at)
{
  const guint ways = mc_beam_directions_at (&self->beam, mc_grid_index (self->cave, at));

  for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
    if (ways == 1U << way)
      return mc_grid_get (self->cave, mc_point_step (at, way)).piece != MC_PIECE_WALL
                 ? WORTH_OF_A_TURN_IN_THE_OPEN
                 : 0;
  return WORTH_OF_A_SECOND_FACE;
}

int
mc_spectrum_rate (McPuzzle *puzzle)
{
  const int n_cells = mc_grid_n_cells (puzzle->cave);
  int n_lit = 0, rating = 0;

  mc_puzzle_trace (puzzle);
  for (int i = 0; i < n_cells; i++)
    {
      n_lit += puzzle->beam.entered[i] != 0;
      rating += puzzle->cave->cells[i].piece == MC_PIECE_BAT ? WORTH_OF_A_BAT : 0;
    }
  for (int i = 0; i < puzzle->n_pieces; i++)
    rating += rate_piece (puzzle, puzzle->pieces[i].at);
  return rating + 100 * n_lit / n_cells;
}
