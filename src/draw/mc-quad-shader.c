#include "mc-quad-shader.h"

#define LANES MC_SHADER_LANES
/* How much of the light beside it the fog glows with, out of 256. */
#define SPILL 54

/* GCC and Clang turn these into the vector instructions of whatever they compile for. */
typedef guint8 Bytes __attribute__ ((vector_size (2 * LANES)));
typedef guint16 Lanes __attribute__ ((vector_size (2 * LANES)));
typedef guint16 WideLanes __attribute__ ((vector_size (4 * LANES)));
typedef gint16 SignedLanes __attribute__ ((vector_size (2 * LANES)));
typedef guint32 Pixels __attribute__ ((vector_size (4 * LANES)));

/* A value that runs down a strip, from the upper cells' to the lower cells'. */
typedef struct
{
  Lanes top, drop;
} Slope;

/* Widening a whole register and dropping half of it is what compiles to one instruction. */
static inline Lanes
load (const guint8 *bytes)
{
  union
  {
    WideLanes wide;
    Lanes halves[2];
  } lanes;
  Bytes narrow;

  memcpy (&narrow, bytes, sizeof narrow);
  lanes.wide = __builtin_convertvector(narrow, WideLanes);
  return lanes.halves[0];
}

static inline Lanes
splat (int value)
{
  return (Lanes){ 0 } + (guint16) value;
}

static inline void
store (guint32 *pixels, const Lanes color[MC_CHANNELS])
{
  const Pixels packed = __builtin_convertvector(color[0] | 0xff00, Pixels) << 16
                        | __builtin_convertvector(color[1] << 8 | color[2], Pixels);

  memcpy (pixels, &packed, sizeof packed);
}

static inline Slope
slope_between (Lanes right, const guint16 corners[MC_QUAD_CORNERS])
{
  const Lanes top = ((256 - right) * corners[0] + right * corners[1]) >> 8;
  const Lanes bottom = ((256 - right) * corners[3] + right * corners[2]) >> 8;

  return (Slope){ top << 8, bottom - top };
}

static inline Lanes
slope_at (Slope slope, Lanes lower)
{
  return (slope.top + slope.drop * lower) >> 8;
}

/* Mixes a strip of the quad, LANES wide, that starts @x pixels from its left. The arguments are
 * copies, so that the compiler knows that writing pixels does not change them. */
G_ALWAYS_INLINE static inline void
mix_strip (const McQuadShader self, const McQuad quad, int x, guint32 *pixels, gsize stride,
           gboolean has_fog)
{
  const gsize size = self.size, area = size * size;
  Lanes right;
  Slope lights[MC_CHANNELS];

  memcpy (&right, self.weights + x, sizeof right);
  for (int c = 0; c < MC_CHANNELS; c++)
    lights[c] =
        slope_between (right, (guint16[]){ quad.light[0].channel[c], quad.light[1].channel[c],
                                           quad.light[2].channel[c], quad.light[3].channel[c] });

  const Slope mists = slope_between (right, quad.mist);
  for (gsize y = 0, i = x; y < size; y++, i += size, pixels += stride)
    {
      const Lanes lower = splat (self.weights[y]), stone = load (quad.stone + i);
      const Lanes rock = (stone * load (quad.cliff + i) >> 8) + load (quad.cliff + area + i);
      const Lanes open = load (quad.cliff + 2 * area + i) * load (quad.shadow + i) >> 8;
      const Lanes clarity = has_fog ? load (quad.fog + i) : splat (255),
                  spill = (255 - clarity) * SPILL >> 8;
      const Lanes mist = slope_at (mists, lower) * (255 - clarity) >> 8;
      /* The stone's grain keeps the faint mist from showing bands. */
      const Lanes dither = stone << 6 & 255;
      Lanes floor = load (quad.floor + i) * open >> 8, water = { 0 }, color[MC_CHANNELS];

      if (quad.water != NULL)
        {
          water = load (quad.water + i) * open >> 8;
          floor = load (quad.water + area + i) * floor >> 8;
        }
#pragma GCC unroll 3
      for (int c = 0; c < MC_CHANNELS; c++)
        {
          const Lanes ground =
              (rock * quad.rock_color.channel[c] + floor * quad.floor_color.channel[c]
               + water * quad.water_color.channel[c])
              >> 8;
          const Lanes light = slope_at (lights[c], lower);
          const Lanes haze = (mist * self.mist.channel[c] + light * spill + dither) >> 8;
          const Lanes sum =
              (has_fog ? (ground * (light * clarity >> 8) >> 7) + haze : ground * light >> 7)
              + self.darkness.channel[c];
          color[c] = (sum | (Lanes) ((SignedLanes) sum > 255)) & 255;
        }
      store (pixels, color);
    }
}

void
mc_quad_shader_mix (const McQuadShader *self, const McQuad *quad, guint32 *pixels, gsize stride)
{
  const int size = self->size;
  const gboolean is_narrow = size < LANES;
  guint32 narrow[LANES * LANES];

  /* So as not to spill, the last strip overlaps the one before, and a lone one is mixed aside. */
  for (int x = 0; x < size; x += LANES)
    {
      const int start = MAX (MIN (x, size - LANES), 0);
      guint32 *strip = is_narrow ? narrow : pixels + start;

      /* Compiled twice, since without fog a third of the work falls away. */
      if (quad->fog != NULL)
        mix_strip (*self, *quad, start, strip, is_narrow ? LANES : stride, TRUE);
      else
        mix_strip (*self, *quad, start, strip, is_narrow ? LANES : stride, FALSE);
    }
  for (gsize y = 0; is_narrow && y < (gsize) size; y++)
    memcpy (pixels + y * stride, narrow + y * LANES, size * sizeof *pixels);
}
