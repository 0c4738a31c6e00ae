#include "mc-noise.h"

#define GOLDEN_RATIO G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)
#define ONE 4096 /* of the fixed-point fractions */

/* Sixteen directions, a thousand long. None follows an axis, which would show as straight walls. */
static const McPoint gradients[] = {
  { 981, 195 },  { 831, 556 },  { 556, 831 },   { 195, 981 },   { -195, 981 },  { -556, 831 },
  { -831, 556 }, { -981, 195 }, { -981, -195 }, { -831, -556 }, { -556, -831 }, { -195, -981 },
  { 195, -981 }, { 556, -831 }, { 831, -556 },  { 981, -195 },
};

static guint64
layer_key (guint64 seed, McNoiseLayer layer)
{
  return mc_random_mix (mc_random_mix (seed + GOLDEN_RATIO) + layer);
}

static guint64
hash_place (guint64 key, gint64 x, gint64 y)
{
  return mc_random_mix (mc_random_mix (key + (guint64) x * GOLDEN_RATIO)
                        + (guint64) y * GOLDEN_RATIO);
}

McRandom
mc_random_at (guint64 seed, McNoiseLayer layer, gint64 x, gint64 y)
{
  return (McRandom){ hash_place (layer_key (seed, layer), x, y) };
}

/* Goes from @from to @to along Perlin's curve, 6t^5 - 15t^4 + 10t^3. */
static gint64
ease (gint64 from, gint64 to, gint64 t)
{
  const gint64 weight = t * t * t / ONE * (t * (6 * t - 15L * ONE) / ONE + 10L * ONE) / ONE / ONE;

  return from + (to - from) * weight / ONE;
}

/* The height at @offset of the slope through one lattice point. */
static gint64
slope (guint64 key, gint64 x, gint64 y, McPoint offset)
{
  const McPoint gradient = gradients[hash_place (key, x, y) % G_N_ELEMENTS (gradients)];

  return gradient.x * offset.x + gradient.y * offset.y;
}

int
mc_noise (guint64 seed, McNoiseLayer layer, McSite site, int period)
{
  const guint64 key = layer_key (seed, layer);
  /* The noise is zero on its lattice, which would make every world's home alike. */
  const McSite at = mc_site_offset (site, (McPoint){ (guint8) key, (guint8) (key >> 8) });
  const gint64 x = mc_floor_div (at.x, period), y = mc_floor_div (at.y, period);
  const int u = (2 * mc_floor_mod (at.x, period) + 1) * (ONE / 2) / period;
  const int v = (2 * mc_floor_mod (at.y, period) + 1) * (ONE / 2) / period;
  const gint64 top = ease (slope (key, x, y, (McPoint){ u, v }),
                           slope (key, x + 1, y, (McPoint){ u - ONE, v }), u);
  const gint64 bottom = ease (slope (key, x, y + 1, (McPoint){ u, v - ONE }),
                              slope (key, x + 1, y + 1, (McPoint){ u - ONE, v - ONE }), u);

  return (int) (ease (top, bottom, v) / ONE);
}
