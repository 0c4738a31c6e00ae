/* A cave with the player's changes laid over it, and all that follows from them. */
#pragma once

#include "mc-light.h"
#include "mc-outcome.h"
#include "mc-placements.h"

/* Grid, beam and light keep their addresses. */
typedef struct
{
  McGrid *grid;
  McBeam beam;
  guint8 *light; /* McLight; what has been lit stays in memory */
  McOutcome outcome;
  McStock used;
  int sparks_spent; /* on the cells that are blasted */
} McLitGrid;

/* It starts dark, in the size of @ground. */
void mc_lit_grid_init (McLitGrid *self, const McGrid *ground);
void mc_lit_grid_clear (McLitGrid *self);

/* Lays the placements @changes over @ground, and traces the beam. */
void mc_lit_grid_shine (McLitGrid *self, const McGrid *ground, GBytes *changes);

/* Remembers the cells for which @seen (nullable) is not zero or, if @is_revealed, all of them. */
void mc_lit_grid_set_memory (McLitGrid *self, const guint8 *seen, gboolean is_revealed);

int mc_lit_grid_count_dark (const McLitGrid *self);
