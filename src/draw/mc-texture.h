/* The grey pictures from which ground is mixed, one quad each (see mc-outline.h). A texture is one
 * or more square layers of bytes in a row. Colour and light come later, so one set serves every
 * biome and every strength of fog. */
#pragma once

#include "mc-outline.h"

/* Bytes past the last layer that may be read, so that rows can be taken a vector at a time. */
#define MC_TEXTURE_SLACK 16

/* The top of rock repeats after this many cells. */
#define MC_STONE_PERIOD 5
#define MC_FLOOR_VARIANTS 12

typedef enum
{
  MC_TEXTURE_STONE, /* a layer for each quad of the period */
  MC_TEXTURE_CLIFF, /* by mask and variant: share of stone, rock of its own, share of open ground */
  MC_TEXTURE_FLOOR, /* by biome and variant */
  MC_TEXTURE_WATER, /* by mask and variant: water, share of floor */
  MC_TEXTURE_SHADOW, /* by the mask of rock: share of the light on open ground */
  MC_TEXTURE_FOG,    /* by the mask of dark cells and variant: share of the light */
  MC_N_TEXTURES
} McTexture;

/* Of the numbers that tell one kind's textures apart. */
#define MC_TEXTURE_INDICES (MC_QUAD_MASKS * MC_OUTLINE_VARIANTS)

/* Returns: (transfer full) */
guint8 *mc_texture_draw (McTexture kind, guint index, int size);

/* The drawings behind the textures. Red, green and blue each become a layer. */
void mc_draw_stone (cairo_t *cr);
void mc_draw_cliff (cairo_t *cr, guint mask, guint variant);
void mc_draw_floor (cairo_t *cr, McBiome biome, guint variant);
void mc_draw_water (cairo_t *cr, guint mask, guint variant);
