/* The sectors of one world that were read last. */
#pragma once

#include "mc-sector.h"

#define MC_CACHED_SECTORS 32

/* Starts zeroed. */
typedef struct
{
  McChunkId corners[MC_CACHED_SECTORS];
  GArray *deltas[MC_CACHED_SECTORS];
  int oldest;
} McSectorCache;

/* Reads the sector from the world in @folder if need be. One that cannot be read counts as empty.
 * Returns: (transfer none) (nullable): what is stored of chunk @id, until the next call. */
const McDelta *mc_sector_cache_find (McSectorCache *self, const char *folder, McChunkId id,
                                     GError **error);

/* Updates the cached sector after mc_sector_update() has written @delta to its file. */
void mc_sector_cache_merge (McSectorCache *self, const McDelta *delta);

void mc_sector_cache_clear (McSectorCache *self);
