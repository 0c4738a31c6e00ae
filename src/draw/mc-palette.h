/* Every colour of the cave: on screen, in high contrast and on paper. */
#pragma once

#include "mc-piece.h"

typedef struct
{
  double red, green, blue;
} McColor;

typedef enum
{
  MC_BIOME_PLAIN,
  MC_BIOME_SNOW,
  MC_BIOME_TEMPERATE,
  MC_BIOME_DESERT,
  MC_N_BIOMES
} McBiome;

/* Each as it looks where its texture is brightest. */
typedef struct
{
  McColor rock, floor, water;
} McGroundColors;

/* Three tones of one material. */
typedef struct
{
  McColor shade, body, shine;
} McTones;

typedef struct
{
  gboolean glows; /* whether there are halos and soft shadows */

  McColor darkness, grid, outline;
  McColor mist; /* added to the darkness inside the cave */
  McGroundColors ground[MC_N_BIOMES];
  /* What falls on the ground. A mid grey leaves it as it is. */
  McColor memory_light, open_light, half_light, full_light;

  McTones beam, brass, glass, steel, plinth, ice, target, crystal, dull_crystal;
  McTones fir, wood, leaf, cactus, fur, trail, gold;
  /* By McLightColor. The first is for a goal that takes any colour, among others that do not. */
  McTones lights[MC_WHITE + 1];
  McColor portals[MC_PORTAL_DIGITS];

  McColor text, faint_text, danger, tint;
} McPalette;

extern const McPalette mc_palette_screen, mc_palette_contrast, mc_palette_paper;

McColor mc_color_mix (McColor from, McColor to, double share);

/* Light of no colour is the amber beam of a scene without colours. */
const McTones *mc_palette_beam (const McPalette *self, McLightColor color);

McBiome mc_look_biome (guint8 look);

/* Blends the two biomes where @look is near their border. */
McGroundColors mc_palette_ground (const McPalette *self, guint8 look);
