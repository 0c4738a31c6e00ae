#include "mc-sector-cache.h"

static GArray *
look_up (McSectorCache *self, McChunkId id)
{
  const McChunkId corner = mc_sector_of (id);

  for (int i = 0; i < MC_CACHED_SECTORS; i++)
    if (self->deltas[i] != NULL && mc_chunk_id_equal (self->corners[i], corner))
      return self->deltas[i];
  return NULL;
}

const McDelta *
mc_sector_cache_find (McSectorCache *self, const char *folder, McChunkId id, GError **error)
{
  GArray *deltas = look_up (self, id);

  if (deltas == NULL)
    {
      deltas = mc_sector_read (folder, id, error);
      g_clear_pointer (&self->deltas[self->oldest], g_array_unref);
      self->deltas[self->oldest] = deltas;
      self->corners[self->oldest] = mc_sector_of (id);
      self->oldest = (self->oldest + 1) % MC_CACHED_SECTORS;
    }
  return mc_deltas_find (deltas, id);
}

void
mc_sector_cache_merge (McSectorCache *self, const McDelta *delta)
{
  GArray *deltas = look_up (self, delta->id);

  if (deltas != NULL)
    mc_deltas_merge (deltas, delta);
}

void
mc_sector_cache_clear (McSectorCache *self)
{
  for (int i = 0; i < MC_CACHED_SECTORS; i++)
    g_clear_pointer (&self->deltas[i], g_array_unref);
}
