/* How far from a win a position looks to a player who sees a few turns ahead, and judges the rest
 * by the length of the walk and by the fixed mirrors still unused. */
#pragma once

#include "mc-beam.h"

/* A turn weighs as much as a walk of this many cells. */
#define MC_OUTLOOK_TURN 8

typedef struct _McOutlook McOutlook;

/* A careful player sees two turns ahead and minds every dark goal. A hasty one sees one turn, and
 * minds only the nearest. Returns: (transfer full) */
McOutlook *mc_outlook_new (const McGrid *grid, McStock stock, gboolean is_careful);
void mc_outlook_free (McOutlook *self);

/* @grid has the player's pieces on it, @beam is its light, and @left is the rest of the stock.
 * Returns: the distance, in cells; 0 for a win and only for a win. */
int mc_outlook_judge (McOutlook *self, const McGrid *grid, const McBeam *beam, McStock left);

/* Sets @is_busy, a byte for each segment, to whether a new piece there would take the light from
 * one of the player's. None would while @left has a piece that lets light through. */
void mc_outlook_mark_busy (const McGrid *grid, const McBeam *beam, McStock left, guint8 *is_busy);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McOutlook, mc_outlook_free)
