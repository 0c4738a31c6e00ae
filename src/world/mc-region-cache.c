#include "mc-region-cache.h"

static GArray *
look_up (McRegionCache *self, McChunkId id)
{
  const McChunkId corner = mc_region_of (id);

  for (int i = 0; i < MC_CACHED_REGIONS; i++)
    if (self->deltas[i] != NULL && mc_chunk_id_equal (self->corners[i], corner))
      return self->deltas[i];
  return NULL;
}

const McDelta *
mc_region_cache_find (McRegionCache *self, const char *folder, McChunkId id, GError **error)
{
  GArray *deltas = look_up (self, id);

  if (deltas == NULL)
    {
      deltas = mc_region_read (folder, id, error);
      g_clear_pointer (&self->deltas[self->oldest], g_array_unref);
      self->deltas[self->oldest] = deltas;
      self->corners[self->oldest] = mc_region_of (id);
      self->oldest = (self->oldest + 1) % MC_CACHED_REGIONS;
    }
  return mc_deltas_find (deltas, id);
}

void
mc_region_cache_merge (McRegionCache *self, const McDelta *delta)
{
  GArray *deltas = look_up (self, delta->id);

  if (deltas != NULL)
    mc_deltas_merge (deltas, delta);
}

void
mc_region_cache_clear (McRegionCache *self)
{
  for (int i = 0; i < MC_CACHED_REGIONS; i++)
    g_clear_pointer (&self->deltas[i], g_array_unref);
}
