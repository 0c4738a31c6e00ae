#include "mc-ground.h"

#define LANES 8
#define CHANNELS 3
/* Near a border between biomes, what lies on the floor may be of either. */
#define LOOK_SCATTER 6

/* GCC and Clang turn these into the vector instructions of whatever they compile for. */
typedef guint8 Bytes __attribute__ ((vector_size (2 * LANES)));
typedef guint16 Lanes __attribute__ ((vector_size (2 * LANES)));
typedef guint16 WideLanes __attribute__ ((vector_size (4 * LANES)));
typedef gint16 SignedLanes __attribute__ ((vector_size (2 * LANES)));
typedef guint32 Pixels __attribute__ ((vector_size (4 * LANES)));

typedef struct
{
  guint16 channel[CHANNELS];
} Rgb;

typedef struct
{
  const guint8 *stone, *cliff, *floor, *water, *fog;
  Rgb light[MC_QUAD_CORNERS];
} Quad;

typedef struct
{
  McAtlas *atlas;
  int size;
  gsize stride;
  guint16 *weights; /* of the second of two cells, from 0 to 256 across a quad */
  Rgb lights[MC_SHINE_FULL + 1];
  Rgb darkness;

  int look; /* that the three colours are for */
  Rgb rock, floor, water;
} Mixer;

static Rgb
rgb_of (McColor color)
{
  return (Rgb){ { (guint16) (color.red * 255 + 0.5), (guint16) (color.green * 255 + 0.5),
                  (guint16) (color.blue * 255 + 0.5) } };
}

static void
prepare_lights (Mixer *self, const McPalette *palette)
{
  const int marks[] = { MC_SHINE_DARK, MC_SHINE_MEMORY, MC_SHINE_OPEN, MC_SHINE_HALF,
                        MC_SHINE_FULL };
  const McColor colors[] = {
    { 0 }, palette->memory_light, palette->open_light, palette->half_light, palette->full_light
  };

  for (gsize i = 0; i + 1 < G_N_ELEMENTS (marks); i++)
    for (int shine = marks[i]; shine <= marks[i + 1]; shine++)
      self->lights[shine] = rgb_of (mc_color_mix (
          colors[i], colors[i + 1], (double) (shine - marks[i]) / (marks[i + 1] - marks[i])));
  /* The fog's own texture hides a dark cell. This only cools the light on the way there. */
  self->lights[MC_SHINE_DARK] = self->lights[MC_SHINE_MEMORY];
}

static void
choose_colors (Mixer *self, int look)
{
  if (look == self->look)
    return;

  const McGroundColors colors = mc_palette_ground (mc_atlas_get_palette (self->atlas), look);
  self->look = look;
  self->rock = rgb_of (colors.rock);
  self->floor = rgb_of (colors.floor);
  self->water = rgb_of (colors.water);
}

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
store (guint32 *pixels, const Lanes color[CHANNELS])
{
  const Pixels packed = __builtin_convertvector(color[0] | 0xff00, Pixels) << 16
                        | __builtin_convertvector(color[1] << 8 | color[2], Pixels);

  memcpy (pixels, &packed, sizeof packed);
}

/* Mixes a strip of the quad, LANES wide, that starts @x pixels from its left. */
static inline void
mix_strip (const Mixer *self, const Quad *quad, int x, guint32 *pixels, gsize stride)
{
  const gsize area = (gsize) self->size * self->size;
  Lanes right, top[CHANNELS], drop[CHANNELS];
  Lanes rock_color[CHANNELS], floor_color[CHANNELS], water_color[CHANNELS], darkness[CHANNELS];

  memcpy (&right, self->weights + x, sizeof right);
  for (int c = 0; c < CHANNELS; c++)
    {
      const Rgb *light = quad->light;
      top[c] = ((256 - right) * light[0].channel[c] + right * light[1].channel[c]) >> 8;
      drop[c] = (((256 - right) * light[3].channel[c] + right * light[2].channel[c]) >> 8) - top[c];
      top[c] <<= 8;
      rock_color[c] = splat (self->rock.channel[c]);
      floor_color[c] = splat (self->floor.channel[c]);
      water_color[c] = splat (self->water.channel[c]);
      darkness[c] = splat (self->darkness.channel[c]);
    }

  const Quad from = *quad;
  const guint16 *weights = self->weights;
  const gsize size = self->size;
  for (gsize y = 0, i = x; y < size; y++, i += size, pixels += stride)
    {
      const Lanes rock =
          (load (from.stone + i) * load (from.cliff + i) >> 8) + load (from.cliff + area + i);
      const Lanes open = load (from.cliff + 2 * area + i), fog = load (from.fog + i);
      const Lanes lower = splat (weights[y]);
      Lanes floor = load (from.floor + i) * open >> 8, water = { 0 }, color[CHANNELS];

      if (from.water != NULL)
        {
          water = load (from.water + i) * open >> 8;
          floor = load (from.water + area + i) * floor >> 8;
        }
#pragma GCC unroll 3
      for (int c = 0; c < CHANNELS; c++)
        {
          const Lanes ground =
              (rock * rock_color[c] + floor * floor_color[c] + water * water_color[c]) >> 8;
          const Lanes light = ((top[c] + drop[c] * lower) >> 8) * fog >> 8;
          const Lanes sum = (ground * light >> 7) + darkness[c];
          color[c] = (sum | (Lanes) ((SignedLanes) sum > 255)) & 255;
        }
      store (pixels, color);
    }
}

static void
mix_quad (const Mixer *self, const Quad *quad, guint32 *pixels)
{
  const int size = self->size;

  if (size >= LANES)
    {
      /* The last strip overlaps the one before, so as not to spill. */
      for (int x = 0; x < size; x += LANES)
        mix_strip (self, quad, MIN (x, size - LANES), pixels + MIN (x, size - LANES), self->stride);
      return;
    }

  guint32 strip[LANES * LANES];
  mix_strip (self, quad, 0, strip, LANES);
  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++)
      pixels[y * self->stride + x] = strip[y * LANES + x];
}

static void
fill_darkness (const Mixer *self, guint32 *pixels)
{
  const guint16 *dark = self->darkness.channel;

  for (int x = 0; x < self->size; x++)
    pixels[x] = 0xff000000U | dark[0] << 16 | dark[1] << 8 | dark[2];
  for (int y = 1; y < self->size; y++)
    memcpy (pixels + y * self->stride, pixels, self->size * sizeof *pixels);
}

static const guint8 *
stone_at (const Mixer *self, gint64 x, gint64 y)
{
  const gsize column = (x % MC_STONE_PERIOD + MC_STONE_PERIOD) % MC_STONE_PERIOD;
  const gsize row = (y % MC_STONE_PERIOD + MC_STONE_PERIOD) % MC_STONE_PERIOD;

  return mc_atlas_get_texture (self->atlas, MC_TEXTURE_STONE, 0)
         + (row * MC_STONE_PERIOD + column) * self->size * self->size;
}

static guint
floor_index (int look, guint32 chance)
{
  const int scattered = look + (int) ((chance >> 16) % (2 * LOOK_SCATTER + 1)) - LOOK_SCATTER;
  const McBiome biome = look == MC_LOOK_PLAIN
                            ? MC_BIOME_PLAIN
                            : mc_look_biome (CLAMP (scattered, MC_LOOK_COLDEST, MC_LOOK_HOTTEST));

  return (chance >> 4) % MC_FLOOR_VARIANTS * MC_N_BIOMES + biome;
}

/* Rock is darker than floor and stands up into the beam, so it takes more of its light. */
static int
shine_on (const McSpot *spot)
{
  const int beam = spot->cell.piece == MC_PIECE_WALL ? MAX (spot->shine - MC_SHINE_OPEN, 0) : 0;

  return MIN (spot->shine + beam, MC_SHINE_FULL);
}

/* Returns: FALSE if all four cells are dark. Dark cells count as rock, so that rock runs on into
 * the fog and floor darkens towards it. */
static gboolean
choose_quad (Mixer *self, const McScene *scene, const McPatch *patch, McPoint at, Quad *quad)
{
  guint dark = 0, rock = 0, water = 0;
  int looks = 0, n_seen = 0;

  for (int i = 0; i < MC_QUAD_CORNERS; i++)
    {
      const McSpot *spot =
          mc_patch_at (patch, (McPoint){ at.x + mc_quad_cells[i].x, at.y + mc_quad_cells[i].y });
      dark |= (guint) (spot->shine == MC_SHINE_DARK) << i;
      rock |= (guint) (spot->cell.piece == MC_PIECE_WALL) << i;
      water |= (guint) (spot->cell.piece == MC_PIECE_WATER) << i;
      looks += spot->cell.look;
      n_seen += spot->shine != MC_SHINE_DARK;
      quad->light[i] = self->lights[shine_on (spot)];
    }
  if (n_seen == 0)
    return FALSE;

  const gint64 x = scene->origin_x + at.x, y = scene->origin_y + at.y;
  const guint32 chance = mc_hash (x, y);
  const guint variant = chance % MC_OUTLINE_VARIANTS * MC_QUAD_MASKS;

  choose_colors (self, looks / n_seen);
  quad->stone = stone_at (self, x, y);
  quad->cliff = mc_atlas_get_texture (self->atlas, MC_TEXTURE_CLIFF, variant + (rock | dark));
  quad->floor =
      mc_atlas_get_texture (self->atlas, MC_TEXTURE_FLOOR, floor_index (self->look, chance));
  quad->water =
      water != 0 ? mc_atlas_get_texture (self->atlas, MC_TEXTURE_WATER, variant + water) : NULL;
  quad->fog = mc_atlas_get_texture (self->atlas, MC_TEXTURE_FOG, dark);
  return TRUE;
}

cairo_surface_t *
mc_ground_paint (McAtlas *atlas, const McScene *scene, const McPatch *patch)
{
  const McPalette *palette = mc_atlas_get_palette (atlas);
  const int size = mc_atlas_get_size (atlas), width = (patch->width - 1) * size;
  /* With an alpha channel, GTK can copy the image as it is. */
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, (patch->height - 1) * size);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  g_autofree guint16 *weights = g_new0 (guint16, MAX (size, LANES));
  Mixer mixer = { atlas, size, width, weights, .darkness = rgb_of (palette->darkness), .look = -1 };
  Quad quad;

  if (pixels == NULL)
    return image;
  prepare_lights (&mixer, palette);
  for (int i = 0; i < size; i++)
    weights[i] = (guint16) (256 * mc_ease (0, size, i + 0.5));
  for (int row = 1; row < patch->height; row++)
    for (int column = 1; column < patch->width; column++)
      {
        guint32 *corner = pixels + ((row - 1) * mixer.stride + column - 1) * size;

        if (choose_quad (&mixer, scene, patch, (McPoint){ patch->x + column, patch->y + row },
                         &quad))
          mix_quad (&mixer, &quad, corner);
        else
          fill_darkness (&mixer, corner);
      }
  cairo_surface_mark_dirty (image);
  return image;
}
