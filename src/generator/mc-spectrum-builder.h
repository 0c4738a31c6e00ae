/* Lays a solution in an empty cave, and puts the goals where its light goes. */
#pragma once

#include "mc-puzzle.h"

typedef struct
{
  int n_lamps;
  int n_splitters, n_prisms; /* of the player's */
  int n_fixed_splitters, n_fixed_prisms, n_filters, n_doors;
  gboolean mixes; /* the lamps have different colours, and some goal needs two of them */
  gboolean has_bats;
  gboolean defeats_greed; /* going for the nearest crystal or goal loses */
  int n_pieces;           /* of the player's; the rest of them are mirrors */
} McSpectrumSpec;

/* Returns: whether the solution wins, needs every piece, and no goal is content without it. */
gboolean mc_spectrum_build (McPuzzle *puzzle, const McSpectrumSpec *spec);

/* The colour of a goal that is to be content with @light. */
McLightColor mc_spectrum_goal_color (const McSpectrumSpec *spec, McLightColor light);
