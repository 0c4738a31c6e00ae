/* Sector files: each holds the deltas of a square of chunks, so that what one save reads and writes
 * does not grow with the world. Safe in threads. */
#pragma once

#include "mc-delta.h"

#define MC_SECTOR_SIDE 8 /* in chunks */

/* Returns: the top left chunk of the sector that holds @id. */
McChunkId mc_sector_of (McChunkId id);

/* Returns: (transfer full): the deltas stored for the sector of @id in the world in @folder. There
 * are none if @error gets set. */
GArray *mc_sector_read (const char *folder, McChunkId id, GError **error);

/* Merges into the sector of @id those of @deltas that lie in it. A damaged file is set aside, and
 * nothing is written until the next call. */
gboolean mc_sector_update (const char *folder, McChunkId id, const GArray *deltas, GError **error);

/* Calls @visit with each McDelta of every sector that can be read. A damaged one is set aside, and
 * goes to mc_trouble_report(). */
void mc_sector_visit_all (const char *folder, GFunc visit, gpointer data);
