/* The cave's only sources of randomness: hashes of a place, and Perlin noise built on them.
 * Everything is integer arithmetic, so every machine makes the same world. */
#pragma once

#include "mc-random.h"
#include "mc-site.h"

/* Each purpose draws its own numbers. The values are part of the generator's version. */
typedef enum
{
  MC_NOISE_ROCK,
  MC_NOISE_ROCK_DETAIL,
  MC_NOISE_CLIMATE,
  MC_NOISE_CLIMATE_DETAIL,
  MC_NOISE_WATER,
  MC_NOISE_GROWTH,
  MC_NOISE_BEACON,
  MC_NOISE_TOP_GATE,
  MC_NOISE_LEFT_GATE,
  MC_NOISE_CHUNK,
  MC_NOISE_HALL,
  MC_NOISE_ITINERARY,
  MC_NOISE_ROOM,
  MC_NOISE_PUZZLE,
  MC_NOISE_LANDMARK,
  MC_NOISE_SHORE,
  MC_NOISE_NAME,
} McNoiseLayer;

/* Returns: a stream of numbers that depends on nothing but the arguments. */
McRandom mc_random_at (guint64 seed, McNoiseLayer layer, gint64 x, gint64 y);

static inline gboolean
mc_random_chance (McRandom *self, int percent)
{
  return mc_random_below (self, 100) < percent;
}

/* Perlin noise with a lattice point every @period cells.
 * Returns: about -700 to 700, with a standard deviation near 250. */
int mc_noise (guint64 seed, McNoiseLayer layer, McSite site, int period);
