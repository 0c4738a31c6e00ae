/* Some wins of a cave, and the choice of an obstacle against them. */
#pragma once

#include "mc-puzzle.h"

typedef struct McRivals McRivals;

#define MC_WORTH_OF_A_RIVAL 16

typedef struct
{
  McPlacement placement; /* on floor */
  int looks;             /* weighed against MC_WORTH_OF_A_RIVAL for each that it stops */
} McObstacle;

McRivals *mc_rivals_new (void);
void mc_rivals_free (McRivals *self);

/* Takes @played, a cave with the pieces of a win on it. */
void mc_rivals_add (McRivals *self, McGrid *played);

/* Counts those that still win. */
int mc_rivals_count (const McRivals *self);

/* Puts the best McObstacle of @obstacles in their way, and in the cave of @puzzle.
 * Returns: FALSE if none stops any of them. */
gboolean mc_rivals_obstruct (McRivals *self, McPuzzle *puzzle, const GArray *obstacles);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McRivals, mc_rivals_free)
