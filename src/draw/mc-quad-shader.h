/* Mixes one quad's textures, colours and light into pixels. Most of a frame is spent here. */
#pragma once

#include "mc-texture.h"

#define MC_CHANNELS 3
#define MC_SHADER_LANES 8

/* Red, green and blue, from 0 to 255. */
typedef struct
{
  guint16 channel[MC_CHANNELS];
} McRgb;

/* Borrows its textures. */
typedef struct
{
  const guint8 *stone, *cliff, *shadow, *floor;
  const guint8 *water, *fog; /* (nullable) */
  McRgb rock_color, floor_color, water_color;
  McRgb light[MC_QUAD_CORNERS]; /* 128 leaves a colour as it is */
  guint16 mist[MC_QUAD_CORNERS];
} McQuad;

typedef struct
{
  int size;
  /* The share of the second of two cells, from 0 to 256 across a quad. At least MC_SHADER_LANES. */
  const guint16 *weights;
  McRgb darkness, mist;
} McQuadShader;

/* @pixels are in Cairo's ARGB32, and @stride of them make a row. */
void mc_quad_shader_mix (const McQuadShader *self, const McQuad *quad, guint32 *pixels,
                         gsize stride);
