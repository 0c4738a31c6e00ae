/* The textures and sprites of one cell size and palette, each drawn when first needed. */
#pragma once

#include "mc-sprite.h"
#include "mc-texture.h"

typedef struct _McAtlas McAtlas;

/* @size is a cell's side in device pixels. Returns: (transfer full) */
McAtlas *mc_atlas_new (const McPalette *palette, int size);
void mc_atlas_free (McAtlas *self);

int mc_atlas_get_size (const McAtlas *self);
const McPalette *mc_atlas_get_palette (const McAtlas *self);

/* Both (transfer none). */
const guint8 *mc_atlas_get_texture (McAtlas *self, McTexture kind, guint index);
cairo_surface_t *mc_atlas_get_sprite (McAtlas *self, McSprite sprite);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McAtlas, mc_atlas_free)
