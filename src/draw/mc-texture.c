#include "mc-texture.h"

#define STONE_GRAIN 7
#define FLOOR_GRAIN 5
#define BILLOW 0.7F

/* A blurred picture of a quad's solid corners. */
typedef struct
{
  double inner, outer; /* it fades between these distances from the solid cell's side */
  McVector shift;
  double strength;
} Haze;

static const Haze fog = { -0.13, 0.28, { 0, 0 }, 1 };
static const Haze cast_shadow = { -0.12, 0.28, { 0.06, 0.14 }, 0.62 };

static const int layers_of[MC_N_TEXTURES] = {
  [MC_TEXTURE_STONE] = MC_STONE_PERIOD * MC_STONE_PERIOD,
  [MC_TEXTURE_CLIFF] = 3,
  [MC_TEXTURE_FLOOR] = 1,
  [MC_TEXTURE_WATER] = 2,
  [MC_TEXTURE_SHADOW] = 1,
  [MC_TEXTURE_FOG] = 1,
};

/* What both sides have stays. The rest of each reaches as far as its weight. */
static inline float
blend_sides (float first, float second, const float weights[2])
{
  const float shared = MIN (first, second);

  return shared + (first - shared) * weights[0] + (second - shared) * weights[1];
}

static void
weigh_sides (const Haze *haze, double position, float weights[2])
{
  weights[0] = (float) mc_ease (haze->outer, haze->inner, position);
  weights[1] = (float) mc_ease (haze->outer, haze->inner, -position);
}

static void
darken (guint8 *layer, int size, guint mask, const Haze *haze)
{
  g_autofree float *upper = g_new (float, size), *lower = g_new (float, size);
  float corners[MC_QUAD_CORNERS], weights[2];

  for (int i = 0; i < MC_QUAD_CORNERS; i++)
    corners[i] = (float) (haze->strength * (mask >> i & 1U));

  for (int x = 0; x < size; x++)
    {
      weigh_sides (haze, (x + 0.5) / size - 0.5 - haze->shift.x, weights);
      upper[x] = blend_sides (corners[0], corners[1], weights);
      lower[x] = blend_sides (corners[3], corners[2], weights);
    }
  for (int y = 0; y < size; y++, layer += size)
    {
      weigh_sides (haze, (y + 0.5) / size - 0.5 - haze->shift.y, weights);
      for (int x = 0; x < size; x++)
        layer[x] = (guint8) ((float) layer[x] * (1 - blend_sides (upper[x], lower[x], weights)));
    }
}

/* Makes a fog's edge uneven. What is wholly dark or clear stays so, and so do the quad's sides. */
static void
billow (guint8 *layer, int size, guint32 dice)
{
  g_autofree float *across = g_new (float, size), *down = g_new (float, size);
  const double waves = mc_roll (&dice, 0.6, 1.5), phase_x = mc_roll (&dice, 0, MC_TURN);
  const double phase_y = mc_roll (&dice, 0, MC_TURN);

  for (int i = 0; i < size; i++)
    {
      const double position = (i + 0.5) / size, window = sin (G_PI * position);
      across[i] = (float) (window * sin (MC_TURN * waves * position + phase_x));
      down[i] = (float) (window * sin (MC_TURN * waves * position + phase_y));
    }
  for (int y = 0; y < size; y++, layer += size)
    for (int x = 0; x < size; x++)
      {
        const float value = layer[x];
        layer[x] = (guint8) (value + BILLOW * across[x] * down[y] * value * (1 - value / 255));
      }
}

/* The drawings keep clear of black and white, so this cannot overflow. */
static void
roughen (guint8 *bytes, gsize length, guint32 dice, int grain)
{
  for (gsize i = 0; i < length; i++)
    {
      dice = dice * 1664525U + 1013904223U;
      bytes[i] += (int) ((dice >> 24) * (2 * grain + 1) >> 8) - grain;
    }
}

static void
take_channel (guint8 *layer, int size, cairo_surface_t *drawing, McPoint quad, int channel)
{
  const gsize stride = cairo_image_surface_get_stride (drawing) / sizeof (guint32);
  const guint32 *row =
      (const guint32 *) cairo_image_surface_get_data (drawing) + (quad.y * stride + quad.x) * size;

  for (int y = 0; y < size; y++, row += stride, layer += size)
    for (int x = 0; x < size; x++)
      layer[x] = (guint8) (row[x] >> (16 - 8 * channel));
}

static cairo_surface_t *
draw (McTexture kind, guint index, int size)
{
  const int side = kind == MC_TEXTURE_STONE ? MC_STONE_PERIOD * size : size;
  cairo_surface_t *drawing = cairo_image_surface_create (CAIRO_FORMAT_RGB24, side, side);
  g_autoptr (cairo_t) cr = mc_cairo_begin (drawing, size);

  cairo_set_antialias (cr, CAIRO_ANTIALIAS_FAST);
  if (kind == MC_TEXTURE_STONE)
    mc_draw_stone (cr);
  else if (kind == MC_TEXTURE_CLIFF)
    mc_draw_cliff (cr, index % MC_QUAD_MASKS, index / MC_QUAD_MASKS);
  else if (kind == MC_TEXTURE_FLOOR)
    mc_draw_floor (cr, index % MC_N_BIOMES, index / MC_N_BIOMES);
  else if (kind == MC_TEXTURE_WATER)
    mc_draw_water (cr, index % MC_QUAD_MASKS, index / MC_QUAD_MASKS);
  else
    {
      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_paint (cr);
    }
  cairo_surface_flush (drawing);
  return drawing;
}

guint8 *
mc_texture_draw (McTexture kind, guint index, int size)
{
  g_autoptr (cairo_surface_t) drawing = draw (kind, index, size);
  const gsize area = (gsize) size * size;
  const int n_layers = layers_of[kind];
  guint8 *texture = g_malloc0 (n_layers * area + MC_TEXTURE_SLACK);

  for (int i = 0; i < n_layers; i++)
    if (kind == MC_TEXTURE_STONE)
      take_channel (texture + i * area, size, drawing,
                    (McPoint){ i % MC_STONE_PERIOD, i / MC_STONE_PERIOD }, 0);
    else
      take_channel (texture + i * area, size, drawing, (McPoint){ 0, 0 }, i);

  if (kind == MC_TEXTURE_STONE || kind == MC_TEXTURE_FLOOR)
    roughen (texture, n_layers * area, index, kind == MC_TEXTURE_STONE ? STONE_GRAIN : FLOOR_GRAIN);
  else if (kind == MC_TEXTURE_SHADOW)
    darken (texture, size, index, &cast_shadow);
  else if (kind == MC_TEXTURE_FOG)
    {
      darken (texture, size, index % MC_QUAD_MASKS, &fog);
      billow (texture, size, index);
    }
  return texture;
}
