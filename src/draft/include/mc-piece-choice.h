/* The piece that the tools draw with. Each piece remembers its colour, and switches and doors share
 * their number. */
#pragma once

#include "mc-piece.h"

#define MC_MAX_PIECE_OPTIONS 8

/* Starts as zeros, with rock chosen. */
typedef struct
{
  McCell cell;
  McLightColor colors[MC_N_PIECES];
  int number;
} McPieceChoice;

void mc_piece_choice_set (McPieceChoice *self, McCell cell);

/* Returns: @piece with the colour or number that it had last. */
McCell mc_piece_choice_recall (const McPieceChoice *self, McPiece piece);

/* Fills @options with @cell in each colour or number that it may have.
 * Returns: how many there are, which is 0 for most pieces. */
int mc_cell_list_options (McCell cell, McCell options[MC_MAX_PIECE_OPTIONS]);

/* Returns: the option @step places after @cell, going round, or @cell if it has none. */
McCell mc_cell_step_option (McCell cell, int step);
