/* Region files: each holds the deltas of a square of chunks, so that what one save reads and writes
 * does not grow with the world. Safe in threads. */
#pragma once

#include "mc-delta.h"

#define MC_REGION_SIDE 8 /* in chunks */

/* Returns: the top left chunk of the region that holds @id. */
McChunkId mc_region_of (McChunkId id);

/* Returns: (transfer full): the deltas stored for the region of @id in the world in @folder. There
 * are none if @error gets set. */
GArray *mc_region_read (const char *folder, McChunkId id, GError **error);

/* Merges into the region of @id those of @deltas that lie in it. A damaged file is set aside, and
 * nothing is written until the next call. */
gboolean mc_region_update (const char *folder, McChunkId id, const GArray *deltas, GError **error);

/* Calls @visit with each McDelta of every region that can be read. */
void mc_region_visit_all (const char *folder, GFunc visit, gpointer data);
