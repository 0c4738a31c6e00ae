#include "mc-spectrum-rating.h"

#include "mc-outcome.h"

#define WORTH_OF_A_TURN_IN_THE_OPEN 6
#define WORTH_OF_A_SECOND_FACE 8
#define WORTH_OF_A_BAT 5

/* Returns: a bit for each piece of the puzzle's solution that solution @index of @verdict places,
 * or 0 if it places any other. */
static guint
find_among_pieces (const McSpectrumPuzzle *self, const McVerdict *verdict, int index)
{
  guint found = 0;
  int n_found = 0;

  for (int i = 0; i < verdict->min_mirrors; i++)
    for (int own = 0; own < self->n_pieces; own++)
      {
        const McPlacement piece = verdict->mirrors[index * verdict->min_mirrors + i];

        if (mc_point_equal (piece.at, self->pieces[own].at)
            && mc_cell_equal (piece.cell, self->pieces[own].cell))
          {
            found |= 1U << own;
            n_found++;
          }
      }
  return n_found == verdict->min_mirrors ? found : 0;
}

/* With the pieces in @placed down, marks in @is_reached the larger sets that serve one more goal
 * most cheaply. Returns: FALSE if the solver cannot tell. */
static gboolean
serve_one_more (const McSpectrumPuzzle *self, guint placed, guint8 *is_reached)
{
  const int n_cells = mc_grid_n_cells (self->cave);
  g_autoptr (McGrid) grid = mc_grid_copy (self->cave);
  g_autofree guint8 *excused = g_new (guint8, n_cells);
  g_auto (McBeam) beam = MC_BEAM_INIT;
  McStock stock = mc_spectrum_puzzle_get_stock (self);
  int n_waiting = 0;

  for (int i = 0; i < self->n_pieces; i++)
    if ((placed >> i & 1) != 0)
      {
        mc_grid_set (grid, self->pieces[i].at, self->pieces[i].cell);
        stock.counts[mc_stock_kind_of (self->pieces[i].cell)]--;
      }
  mc_beam_trace (&beam, grid);
  for (int i = 0; i < n_cells; i++)
    {
      excused[i] =
          mc_cell_has_trait (grid->cells[i], MC_TRAIT_GOAL) && !mc_goal_is_content (grid, &beam, i);
      n_waiting += excused[i];
    }
  is_reached[(1U << self->n_pieces) - 1] |= n_waiting <= 1;
  for (int goal = 0; goal < n_cells && n_waiting > 1; goal++)
    if (excused[goal])
      {
        excused[goal] = FALSE;
        g_autoptr (McVerdict) verdict = mc_spectrum_puzzle_solve (self, grid, stock, excused);
        excused[goal] = TRUE;
        if (verdict == NULL)
          return FALSE;
        for (int i = 0; i < verdict->n_solutions; i++)
          is_reached[placed | find_among_pieces (self, verdict, i)] = TRUE;
      }
  return TRUE;
}

gboolean
mc_spectrum_is_won_goal_by_goal (const McSpectrumPuzzle *puzzle)
{
  const guint all = (1U << puzzle->n_pieces) - 1;
  guint8 is_reached[1 << MC_SPECTRUM_MAX_PIECES] = { TRUE };

  for (guint placed = 0; placed < all && !is_reached[all]; placed++)
    if (is_reached[placed] && !serve_one_more (puzzle, placed, is_reached))
      return TRUE;
  return is_reached[all];
}

static int
rate_piece (const McSpectrumPuzzle *self, McPoint at)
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
mc_spectrum_rate (McSpectrumPuzzle *puzzle)
{
  const int n_cells = mc_grid_n_cells (puzzle->cave);
  int n_lit = 0, rating = 0;

  mc_spectrum_puzzle_trace (puzzle);
  for (int i = 0; i < n_cells; i++)
    {
      n_lit += puzzle->beam.entered[i] != 0;
      rating += puzzle->cave->cells[i].piece == MC_PIECE_BAT ? WORTH_OF_A_BAT : 0;
    }
  for (int i = 0; i < puzzle->n_pieces; i++)
    rating += rate_piece (puzzle, puzzle->pieces[i].at);
  return rating + 100 * n_lit / n_cells;
}
