/* A Spectrum puzzle in the making: a cave, and the solution that it is built around. */
#pragma once

#include "mc-beam.h"
#include "mc-random.h"
#include "mc-solver.h"

#define MC_SPECTRUM_MAX_PIECES 7

typedef struct
{
  McGrid *cave; /* without the player's pieces */
  McPlacement pieces[MC_SPECTRUM_MAX_PIECES];
  int n_pieces;
  McBeam beam; /* as last traced */
  McRandom *random;
  gint64 *n_steps; /* the work so far, in steps of the solver */
} McSpectrumPuzzle;

void mc_spectrum_puzzle_clear (McSpectrumPuzzle *self);

/* The solution's pieces, with none to spare. */
McStock mc_spectrum_puzzle_get_stock (const McSpectrumPuzzle *self);

/* Traces the cave with @pieces on it. Returns: whether they all stand on floor, and win. */
gboolean mc_spectrum_puzzle_try (McSpectrumPuzzle *self, const McPlacement *pieces, int n_pieces);

/* The same for the solution. */
gboolean mc_spectrum_puzzle_trace (McSpectrumPuzzle *self);

/* Whether the cell is floor that the solution leaves free. */
gboolean mc_spectrum_puzzle_is_free (const McSpectrumPuzzle *self, int index);

/* Whether the light, as last traced, comes to that piece from more than one side. */
gboolean mc_spectrum_puzzle_is_met_twice (const McSpectrumPuzzle *self, int piece);

/* Returns: (transfer full) (nullable): all the best solutions of @grid, or NULL if there are none,
 * too many or too slow to find. So nothing need depend on the order in which they are listed. */
McVerdict *mc_spectrum_puzzle_solve (const McSpectrumPuzzle *self, const McGrid *grid,
                                     McStock stock, const guint8 *excused);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (McSpectrumPuzzle, mc_spectrum_puzzle_clear)
