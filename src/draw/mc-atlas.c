#include "mc-atlas.h"

struct _McAtlas
{
  const McPalette *palette;
  int size;
  McAtlas *source; /* of a draft */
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
  self->sprites = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);
  return self;
}

McAtlas *
mc_atlas_new_draft (McAtlas *source, int size)
{
  McAtlas *self = mc_atlas_new (source->palette, size);

  self->source = source;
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

static const guint8 *
get_drawn_texture (McAtlas *self, McTexture kind, guint index)
{
  guint8 **texture = &self->textures[kind][index];

  if (*texture == NULL)
    *texture = mc_texture_draw (kind, index, self->size);
  return *texture;
}

const guint8 *
mc_atlas_get_texture (McAtlas *self, McTexture kind, guint index)
{
  guint8 **texture = &self->textures[kind][index];

  if (*texture == NULL && self->source != NULL)
    *texture = mc_texture_resize (kind, get_drawn_texture (self->source, kind, index),
                                  self->source->size, self->size);
  return get_drawn_texture (self, kind, index);
}

static cairo_surface_t *
get_drawn_sprite (McAtlas *self, McSprite sprite)
{
  gpointer key = GUINT_TO_POINTER (mc_sprite_key (sprite));
  cairo_surface_t *surface = g_hash_table_lookup (self->sprites, key);

  if (surface == NULL)
    {
      surface = mc_sprite_draw (sprite, self->palette, self->size);
      g_hash_table_insert (self->sprites, key, surface);
    }
  return surface;
}

cairo_surface_t *
mc_atlas_get_sprite (McAtlas *self, McSprite sprite)
{
  gpointer key = GUINT_TO_POINTER (mc_sprite_key (sprite));

  if (self->source != NULL && !g_hash_table_contains (self->sprites, key))
    g_hash_table_insert (
        self->sprites, key,
        mc_sprite_resize (sprite, get_drawn_sprite (self->source, sprite), self->size));
  return get_drawn_sprite (self, sprite);
}
