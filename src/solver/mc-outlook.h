/* How far from a win a position looks to a player who sees two turns ahead, and judges the rest by
 * the length of the walk. */
#pragma once

#include "mc-beam.h"

/* A turn weighs as much as a walk of this many cells. */
#define MC_OUTLOOK_TURN 8

typedef struct _McOutlook McOutlook;

/* Returns: (transfer full) */
McOutlook *mc_outlook_new (const McGrid *grid, McStock stock);
void mc_outlook_free (McOutlook *self);

/* @grid has the player's pieces on it, @beam is its light, and @left is the rest of the stock.
 * Returns: the distance, in cells; 0 for a win and only for a win. */
int mc_outlook_judge (McOutlook *self, const McGrid *grid, const McBeam *beam, McStock left);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McOutlook, mc_outlook_free)
