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

/* Returns: (transfer none): valid until the next call on the cache. */
const McLoadedChunk *mc_chunk_cache_load (McChunkCache *self, McChunkId id);

/* Copies the chunks of the active window round @middle. */
void mc_chunk_cache_load_window (McChunkCache *self, McChunkId middle,
                                 McChunk chunks[MC_WINDOW_CHUNKS],
                                 McDelta deltas[MC_WINDOW_CHUNKS]);

/* Hands @delta to the store, and keeps its chunk up to date. */
void mc_chunk_cache_record (McChunkCache *self, const McDelta *delta);

/* Drops the chunks far from @middle. */
void mc_chunk_cache_unload_far (McChunkCache *self, McChunkId middle);

gboolean mc_chunk_cache_is_loaded (const McChunkCache *self, McChunkId id);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McChunkCache, mc_chunk_cache_free)
