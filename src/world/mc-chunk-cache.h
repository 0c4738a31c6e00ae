/* The chunks in memory: made when first asked for, with the player's changes laid over them. */
#pragma once

#include "mc-world-store.h"

typedef struct
{
  McChunk chunk;
  McDelta delta;
} McLoadedChunk;

typedef struct _McChunkCache McChunkCache;

/* Borrows @store. Returns: (transfer full) */
McChunkCache *mc_chunk_cache_new (McWorldStore *store);
void mc_chunk_cache_free (McChunkCache *self);

guint64 mc_chunk_cache_get_seed (const McChunkCache *self);

/* Returns: (transfer none): valid until the next call on the cache. */
const McLoadedChunk *mc_chunk_cache_load (McChunkCache *self, McChunkId id);

/* Hands @delta to the store, and makes its chunk anew when next asked. */
void mc_chunk_cache_record (McChunkCache *self, const McDelta *delta);

/* Drops the chunks far from @middle. One that is still on screen comes back when it is drawn. */
void mc_chunk_cache_unload_far (McChunkCache *self, McChunkId middle);

gboolean mc_chunk_cache_is_loaded (const McChunkCache *self, McChunkId id);
