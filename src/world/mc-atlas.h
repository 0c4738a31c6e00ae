/* The chunks in memory: made when first asked for, with the player's changes laid over them. */
#pragma once

#include "mc-vault.h"

typedef struct
{
  McChunk chunk;
  McDelta delta;
} McLoadedChunk;

typedef struct _McAtlas McAtlas;

/* Borrows @vault. Returns: (transfer full) */
McAtlas *mc_atlas_new (McVault *vault);
void mc_atlas_free (McAtlas *self);

guint64 mc_atlas_get_seed (const McAtlas *self);

/* Returns: (transfer none): valid until the next call on the atlas. */
const McLoadedChunk *mc_atlas_load (McAtlas *self, McChunkId id);

/* Hands @delta to the vault, and makes its chunk anew when next asked. */
void mc_atlas_record (McAtlas *self, const McDelta *delta);

/* Drops every chunk. Whatever is still on screen comes back when it is next drawn. */
void mc_atlas_unload (McAtlas *self);

gboolean mc_atlas_is_loaded (const McAtlas *self, McChunkId id);
