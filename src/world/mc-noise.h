/* The cave's only sources of chance: hashes of a place, and Perlin noise built on them. Everything
 * is integer arithmetic, so every machine makes the same world. */
#pragma once

#include "mc-site.h"

/* Each purpose draws its own numbers. The values are part of the generator's version. */
typedef enum
{
  MC_LAYER_ROCK,
  MC_LAYER_ROCK_DETAIL,
  MC_LAYER_CLIMATE,
  MC_LAYER_CLIMATE_DETAIL,
  MC_LAYER_WATER,
  MC_LAYER_GROWTH,
  MC_LAYER_BEACON,
  MC_LAYER_TOP_GATE,
  MC_LAYER_LEFT_GATE,
  MC_LAYER_CHUNK,
  MC_LAYER_HALL,
} McLayer;

/* A stream of numbers that depends only on what it was started from. */
typedef struct
{
  guint64 state;
} McDice;

McDice mc_dice_at (guint64 seed, McLayer layer, gint64 x, gint64 y);

/* Returns: a number from @min to @max, both included. Roll once in an expression: C leaves the
 * order of two calls to the compiler. */
int mc_dice_roll (McDice *self, int min, int max);
gboolean mc_dice_chance (McDice *self, int percent);

/* Perlin noise with a lattice point every @period cells.
 * Returns: about -700 to 700, with a standard deviation near 250. */
int mc_noise (guint64 seed, McLayer layer, McSite site, int period);
