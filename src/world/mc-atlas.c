#include "mc-atlas.h"

#include "mc-seed.h"

/* A chunk's slot follows from its coordinates, so panning far unloads what was left behind. */
#define SLOTS_ACROSS 16

struct _McAtlas
{
  McVault *vault;
  guint64 seed;
  McLoadedChunk *slots[SLOTS_ACROSS * SLOTS_ACROSS];
};

McAtlas *
mc_atlas_new (McVault *vault)
{
  McAtlas *self = g_new0 (McAtlas, 1);

  self->vault = vault;
  self->seed = mc_seed_from_text (mc_vault_get_logbook (vault)->seed);
  return self;
}

void
mc_atlas_free (McAtlas *self)
{
  mc_atlas_unload (self);
  g_free (self);
}

guint64
mc_atlas_get_seed (const McAtlas *self)
{
  return self->seed;
}

static int
slot_of (McChunkId id)
{
  return mc_floor_mod (id.y, SLOTS_ACROSS) * SLOTS_ACROSS + mc_floor_mod (id.x, SLOTS_ACROSS);
}

gboolean
mc_atlas_is_loaded (const McAtlas *self, McChunkId id)
{
  const McLoadedChunk *loaded = self->slots[slot_of (id)];

  return loaded != NULL && mc_chunk_id_equal (loaded->delta.id, id);
}

const McLoadedChunk *
mc_atlas_load (McAtlas *self, McChunkId id)
{
  McLoadedChunk **slot = &self->slots[slot_of (id)];

  if (!mc_atlas_is_loaded (self, id))
    {
      *slot = g_renew (McLoadedChunk, *slot, 1);
      (*slot)->delta = mc_vault_get_delta (self->vault, id);
      mc_chunk_generate (&(*slot)->chunk, self->seed, id);
      mc_delta_apply (&(*slot)->delta, &(*slot)->chunk);
    }
  return *slot;
}

void
mc_atlas_record (McAtlas *self, const McDelta *delta)
{
  McLoadedChunk **slot = &self->slots[slot_of (delta->id)];

  mc_vault_put_delta (self->vault, delta);
  if (*slot != NULL && !mc_delta_equal (&(*slot)->delta, delta))
    g_clear_pointer (slot, g_free);
}

void
mc_atlas_unload (McAtlas *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (self->slots); i++)
    g_clear_pointer (&self->slots[i], g_free);
}
