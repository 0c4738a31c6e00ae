#include "mc-chunk-cache.h"

/* A chunk's slot follows from its coordinates, so panning far unloads what was left behind. */
#define SLOTS_ACROSS 16

/* From the middle of a large screen to its edge, at the usual zoom. */
#define CHUNKS_IN_VIEW 3

struct _McChunkCache
{
  McWorldStore *store;
  McLoadedChunk *slots[SLOTS_ACROSS * SLOTS_ACROSS];
};

McChunkCache *
mc_chunk_cache_new (McWorldStore *store)
{
  McChunkCache *self = g_new0 (McChunkCache, 1);

  self->store = store;
  return self;
}

void
mc_chunk_cache_free (McChunkCache *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->slots); i++)
    g_free (self->slots[i]);
  g_free (self);
}

static int
slot_of (McChunkId id)
{
  return mc_floor_mod (id.y, SLOTS_ACROSS) * SLOTS_ACROSS + mc_floor_mod (id.x, SLOTS_ACROSS);
}

gboolean
mc_chunk_cache_is_loaded (const McChunkCache *self, McChunkId id)
{
  const McLoadedChunk *loaded = self->slots[slot_of (id)];

  return loaded != NULL && mc_chunk_id_equal (loaded->delta.id, id);
}

const McLoadedChunk *
mc_chunk_cache_load (McChunkCache *self, McChunkId id)
{
  McLoadedChunk **slot = &self->slots[slot_of (id)];

  if (!mc_chunk_cache_is_loaded (self, id))
    {
      *slot = g_renew (McLoadedChunk, *slot, 1);
      (*slot)->delta = mc_world_store_get_delta (self->store, id);
      mc_chunk_generate (&(*slot)->chunk, mc_world_store_get_state (self->store)->cave, id);
      mc_delta_apply (&(*slot)->delta, &(*slot)->chunk);
    }
  return *slot;
}

void
mc_chunk_cache_load_window (McChunkCache *self, McChunkId middle, McChunk chunks[MC_WINDOW_CHUNKS],
                            McDelta deltas[MC_WINDOW_CHUNKS])
{
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    {
      const McLoadedChunk *loaded = mc_chunk_cache_load (self, mc_window_chunk_id (middle, slot));

      chunks[slot] = loaded->chunk;
      deltas[slot] = loaded->delta;
    }
}

void
mc_chunk_cache_record (McChunkCache *self, const McDelta *delta)
{
  McLoadedChunk **slot = &self->slots[slot_of (delta->id)];

  mc_world_store_put_delta (self->store, delta);
  if (!mc_chunk_cache_is_loaded (self, delta->id))
    return;
  /* Only the generator knows what an undone blast puts back. */
  if (!mc_delta_has_same_cells (&(*slot)->delta, delta))
    {
      g_clear_pointer (slot, g_free);
      return;
    }
  (*slot)->delta = *delta;
  mc_delta_apply (delta, &(*slot)->chunk);
}

void
mc_chunk_cache_unload_far (McChunkCache *self, McChunkId middle)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->slots); i++)
    if (self->slots[i] != NULL
        && mc_chunk_id_distance (self->slots[i]->delta.id, middle) > CHUNKS_IN_VIEW)
      g_clear_pointer (&self->slots[i], g_free);
}
