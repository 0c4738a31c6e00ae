/* The regions of one world that were read last. */
#pragma once

#include "mc-region.h"

#define MC_CACHED_REGIONS 32

/* Starts zeroed. */
typedef struct
{
  McChunkId corners[MC_CACHED_REGIONS];
  GArray *deltas[MC_CACHED_REGIONS];
  int oldest;
} McRegionCache;

/* Reads the region from the world in @folder if need be. One that cannot be read counts as empty.
 * Returns: (transfer none) (nullable): what is stored of chunk @id, until the next call. */
const McDelta *mc_region_cache_find (McRegionCache *self, const char *folder, McChunkId id,
                                     GError **error);

/* Updates the cached region after mc_region_update() has written @delta to its file. */
void mc_region_cache_merge (McRegionCache *self, const McDelta *delta);

void mc_region_cache_clear (McRegionCache *self);
