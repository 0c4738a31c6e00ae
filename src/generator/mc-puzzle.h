/* A puzzle in the making: a cave, and the solution that it is built around. */
#pragma once

#include "mc-beam.h"
#include "mc-random.h"
#include "mc-solver.h"

#define MC_PUZZLE_MAX_PIECES 7

typedef struct
{
  McGrid *cave; /* without the player's pieces */
  /* For each cell, whether a wrong way that is worth trying crosses it. Those stay open. */
  guint8 *decoys;
  McPlacement pieces[MC_PUZZLE_MAX_PIECES];
  int n_pieces;
  McBeam beam; /* as last traced */
  McRandom *random;
  gint64 *n_steps;  /* the work so far, in steps of the solver */
  gint64 max_steps; /* for one solve */
} McPuzzle;

/* The usual `max_steps` in a cave of @n_cells. */
gint64 mc_puzzle_steps_for_a_solve (int n_cells);

/* Takes @cave. */
McPuzzle mc_puzzle_begin (McGrid *cave, McRandom *random, gint64 *n_steps);
void mc_puzzle_clear (McPuzzle *self);
void mc_puzzle_swap (McPuzzle *self, McPuzzle *other);

/* Makes the cave a copy of @earlier, which has its size, and forgets the decoys. */
void mc_puzzle_go_back (McPuzzle *self, const McGrid *earlier);

/* The solution's pieces, with none to spare. */
McStock mc_puzzle_get_stock (const McPuzzle *self);

/* Traces the cave with @pieces on it. Returns: whether they all stand on floor, and win. */
gboolean mc_puzzle_try (McPuzzle *self, const McPlacement *pieces, int n_pieces);

/* The same for the solution. */
gboolean mc_puzzle_trace (McPuzzle *self);

/* The same for solution @index of @verdict. */
gboolean mc_puzzle_try_solution (McPuzzle *self, const McVerdict *verdict, int index);

/* Adds the light, as last traced, to the decoys. */
void mc_puzzle_mark_decoy (McPuzzle *self);

/* Whether the cell is floor that the solution leaves free. */
gboolean mc_puzzle_is_free (const McPuzzle *self, int index);

/* Whether the light, as last traced, comes to that piece from more than one side. */
gboolean mc_puzzle_is_met_twice (const McPuzzle *self, int piece);

/* Solves @grid, which has the cave's size. Returns: (transfer full) */
McVerdict *mc_puzzle_solve (const McPuzzle *self, const McGrid *grid, McStock stock,
                            int max_solutions, const guint8 *excused);

/* Whether @verdict, of the cave, finds the solution to be the one best. */
gboolean mc_puzzle_has_no_rival (const McPuzzle *self, const McVerdict *verdict);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (McPuzzle, mc_puzzle_clear)
