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
  int n_fixed_mirrors, n_portal_pairs;
  gboolean starts_with_red; /* the first prism, filter or lamp; otherwise with any primary */
  gboolean grows_at_ends;   /* a new piece leaves the others lit, which a long way needs */
} McSpectrumSpec;

/* Returns: whether the puzzle is sound. */
gboolean mc_spectrum_build (McPuzzle *puzzle, const McSpectrumSpec *spec);

/* Whether the solution wins, needs every piece, and no goal is content without it. */
gboolean mc_spectrum_is_sound (McPuzzle *puzzle);

/* Whether the cave as it stands has no goal content and no door open. */
gboolean mc_spectrum_starts_with_nothing_done (McPuzzle *self);

/* Puts a target wherever the light, as last traced, runs into rock, up to @most.
 * Returns: how many. */
int mc_spectrum_add_targets (McPuzzle *puzzle, const McSpectrumSpec *spec, int most);

/* The colour of a goal that is to be content with @light. */
McLightColor mc_spectrum_goal_color (const McSpectrumSpec *spec, McLightColor light);
