#include "mc-atlas.h"

struct _McAtlas
{
  const McPalette *palette;
  int size;
  guint8 *textures[MC_N_TEXTURES][MC_TEXTURE_INDICES];
  GHashTable *sprites; /* by key */
};

G_STATIC_ASSERT (MC_FLOOR_VARIANTS *MC_N_BIOMES <= MC_TEXTURE_INDICES);

McAtlas *
mc_atlas_new (const McPalette *palette, int size)
{
  McAtlas *self = g_new0 (McAtlas, 1);

  self->palette = palette;
  self->size = size;
  self->sprites = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free,
                                         (GDestroyNotify) cairo_surface_destroy);
  return self;
}

void
mc_atlas_free (McAtlas *self)
{
  for (int kind = 0; kind < MC_N_TEXTURES; kind++)
    for (int index = 0; index < MC_TEXTURE_INDICES; index++)
      g_free (self->textures[kind][index]);
  g_hash_table_unref (self->sprites);
  g_free (self);
}

int
mc_atlas_get_size (const McAtlas *self)
{
  return self->size;
}

const McPalette *
mc_atlas_get_palette (const McAtlas *self)
{
  return self->palette;
}

const guint8 *
mc_atlas_get_texture (McAtlas *self, McTexture kind, guint index)
{
  guint8 **texture = &self->textures[kind][index];

  if (*texture == NULL)
    *texture = mc_texture_draw (kind, index, self->size);
  return *texture;
}

cairo_surface_t *
mc_atlas_get_sprite (McAtlas *self, McSprite sprite)
{
  const guint64 key = mc_sprite_key (sprite);
  cairo_surface_t *surface = g_hash_table_lookup (self->sprites, &key);

  if (surface == NULL)
    {
      surface = mc_sprite_draw (sprite, self->palette, self->size);
      g_hash_table_insert (self->sprites, g_memdup2 (&key, sizeof key), surface);
    }
  return surface;
}
