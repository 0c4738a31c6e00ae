#include "mc-palette.h"

/* How far to each side of a border two biomes blend, on the scale of looks. */
#define BLEND_REACH 7.0

/* clang-format off */
#define RGB(hex) { ((hex) >> 16) / 255.0, ((hex) >> 8 & 0xff) / 255.0, ((hex) & 0xff) / 255.0 }
#define THREE(first, second, third) { RGB (first), RGB (second), RGB (third) }
/* clang-format on */

#define LUMINOUS_PIECES                                                                            \
  .beam = THREE (0xff7a1a, 0xffc45c, 0xfffbe8), .brass = THREE (0x7d4a14, 0xd99a35, 0xffe7a3),     \
  .glass = THREE (0x2d6f9e, 0x8fd8ff, 0xffffff), .steel = THREE (0x4a5160, 0xaab3c4, 0xf2f5fa),    \
  .plinth = THREE (0x1a1e29, 0x39404f, 0x6c7589), .ice = THREE (0x3f8fc4, 0xa5e3fa, 0xffffff),     \
  .target = THREE (0x0b3d31, 0x3fe6a4, 0xdcfff0), .crystal = THREE (0xc04df0, 0xf29bff, 0xfff2ff), \
  .dull_crystal = THREE (0x3b2670, 0x6a49b8, 0xa68cf0),                                            \
  .fir = THREE (0x123c3c, 0x24695c, 0xf0f9ff), .wood = THREE (0x3d2513, 0x7d5029, 0xb9854c),       \
  .leaf = THREE (0x23511f, 0x55a03a, 0xa6dc66), .cactus = THREE (0x1f5a35, 0x449c55, 0xb4e68c),    \
  .fur = THREE (0x3d3350, 0x9a88ad, 0xd9cce6), .trail = THREE (0xff8030, 0xf5b478, 0xffd8b8),      \
  .gold = THREE (0xe89a10, 0xffd83a, 0xfffbd0),                                                    \
  .lights = { THREE (0x5c5246, 0xa89c88, 0xf0e8d8), THREE (0xe81428, 0xff4545, 0xffe0d8),          \
              THREE (0x08b83c, 0x3cf060, 0xe4ffe0), THREE (0xd8b800, 0xfff02e, 0xffffe0),          \
              THREE (0x1c48ff, 0x4a86ff, 0xdce8ff), THREE (0xd818d0, 0xff5cf0, 0xffe4fc),          \
              THREE (0x00b0d0, 0x38f0ff, 0xe4ffff), THREE (0x8c98b8, 0xe8eefc, 0xffffff) },        \
  .portals = { RGB (0x3fd0ff), RGB (0xff6fae), RGB (0xb8e84a), RGB (0xa58bff), RGB (0xff8a50),     \
               RGB (0x45e6d0), RGB (0xffe05a), RGB (0x6f9bff), RGB (0xe6e6f0) }

const McPalette mc_palette_screen = {
  .glows = TRUE,
  .darkness = RGB (0x07080d),
  .mist = RGB (0x0d1120),
  .grid = RGB (0x5a6a9a),
  .outline = RGB (0x0b0c12),
  .ground = {
    [MC_BIOME_PLAIN] = THREE (0x8ca0d2, 0xa8917a, 0x38a8ff),
    [MC_BIOME_SNOW] = THREE (0x6c9cdc, 0xc4e0ff, 0x2fa8f0),
    [MC_BIOME_TEMPERATE] = THREE (0x8b95a0, 0x7fa55e, 0x30b4e0),
    [MC_BIOME_DESERT] = THREE (0xba6a48, 0xdcb878, 0x25c8dc),
  },
  .memory_light = RGB (0x40465a),
  .open_light = RGB (0x66666c),
  .half_light = RGB (0x80746c),
  .full_light = RGB (0xd4a878),
  LUMINOUS_PIECES,
  .text = RGB (0xf4f1ea),
  .faint_text = RGB (0x9aa1b5),
  .danger = RGB (0xff5c5c),
  .tint = RGB (0x4fc3ff),
};

const McPalette mc_palette_contrast = {
  .glows = TRUE,
  .darkness = RGB (0x000000),
  .grid = RGB (0xffffff),
  .outline = RGB (0x000000),
  .ground = {
    [MC_BIOME_PLAIN] = THREE (0xffffff, 0x484238, 0x2090ff),
    [MC_BIOME_SNOW] = THREE (0xe0f0ff, 0x3c4860, 0x2090ff),
    [MC_BIOME_TEMPERATE] = THREE (0xf0fff0, 0x34502c, 0x2090ff),
    [MC_BIOME_DESERT] = THREE (0xffe4cc, 0x5c4626, 0x2090ff),
  },
  .memory_light = RGB (0x80889c),
  .open_light = RGB (0xb8b8b8),
  .half_light = RGB (0xd0ccc4),
  .full_light = RGB (0xffe0b0),
  LUMINOUS_PIECES,
  .text = RGB (0xffffff),
  .faint_text = RGB (0xffffff),
  .danger = RGB (0xff4040),
  .tint = RGB (0x00e0ff),
};

const McPalette mc_palette_paper = {
  .darkness = RGB (0xffffff),
  .grid = RGB (0xc4c4c4),
  .outline = RGB (0x1c1c1c),
  .ground = { [MC_BIOME_PLAIN] = THREE (0xdcdee3, 0xffffff, 0xdff1fc) },
  .beam = THREE (0xe06a00, 0xffb347, 0xffffff),
  .brass = THREE (0xe0b060, 0xffd98a, 0xfff6dc),
  .glass = THREE (0x2d6f9e, 0xbfe6ff, 0xffffff),
  .steel = THREE (0x303030, 0x505050, 0x707070),
  .plinth = THREE (0xffffff, 0xf0f0f0, 0xffffff),
  .target = THREE (0xffffff, 0x35c48d, 0x35c48d),
  .crystal = THREE (0xcf9af0, 0xebccff, 0xffffff),
  .dull_crystal = THREE (0xb99ae6, 0xdcc8fa, 0xffffff),
  .wood = THREE (0x7d5029, 0xd9b080, 0xf0d8b8),
  .fur = THREE (0x6c6080, 0xc4b8d4, 0xf0eaf6),
  .lights = { THREE (0xb0a898, 0xdcd6c8, 0xffffff), THREE (0xd01020, 0xff8080, 0xffffff),
              THREE (0x0c8030, 0x70dc84, 0xffffff), THREE (0x907400, 0xffec50, 0xffffff),
              THREE (0x1840d8, 0x88acff, 0xffffff), THREE (0xc018b8, 0xff94f4, 0xffffff),
              THREE (0x0098b4, 0x78ecf8, 0xffffff), THREE (0x808898, 0xf8f8f8, 0xffffff) },
  .portals = { RGB (0x8fdcf7), RGB (0xffb0d2), RGB (0xcfe88f), RGB (0xcbbcff), RGB (0xffbc99),
               RGB (0x9aeadf), RGB (0xffec9c), RGB (0xb0c8ff), RGB (0xdddddd) },
  .text = RGB (0x1c1c1c),
  .faint_text = RGB (0x606060),
};

McColor
mc_color_mix (McColor from, McColor to, double share)
{
  return (McColor){ from.red + (to.red - from.red) * share,
                    from.green + (to.green - from.green) * share,
                    from.blue + (to.blue - from.blue) * share };
}

const McTones *
mc_palette_beam (const McPalette *self, McLightColor color)
{
  return color == MC_NO_COLOR ? &self->beam : &self->lights[color];
}

McBiome
mc_look_biome (guint8 look)
{
  if (look == MC_LOOK_PLAIN)
    return MC_BIOME_PLAIN;
  if (look < MC_LOOK_FIRST_TEMPERATE)
    return MC_BIOME_SNOW;
  return look < MC_LOOK_FIRST_DESERT ? MC_BIOME_TEMPERATE : MC_BIOME_DESERT;
}

McGroundColors
mc_palette_ground (const McPalette *self, guint8 look)
{
  if (look == MC_LOOK_PLAIN)
    return self->ground[MC_BIOME_PLAIN];

  const gboolean is_cold = look < (MC_LOOK_FIRST_TEMPERATE + MC_LOOK_FIRST_DESERT) / 2;
  const McGroundColors *colder = &self->ground[is_cold ? MC_BIOME_SNOW : MC_BIOME_TEMPERATE];
  const McGroundColors *warmer = colder + 1;
  const int border = is_cold ? MC_LOOK_FIRST_TEMPERATE : MC_LOOK_FIRST_DESERT;
  const double share = CLAMP (0.5 + (look - border) / (2 * BLEND_REACH), 0, 1);

  return (McGroundColors){ mc_color_mix (colder->rock, warmer->rock, share),
                           mc_color_mix (colder->floor, warmer->floor, share),
                           mc_color_mix (colder->water, warmer->water, share) };
}
