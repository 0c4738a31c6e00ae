#include "mc-ground.h"

#include "mc-quad-shader.h"

/* Near a border between biomes, what lies on the floor may be of either. */
#define LOOK_SCATTER 6
/* A cloud of mist is this many cells across. A power of two, so that it divides any coordinate. */
#define CLOUD_CELLS 4
/* Keeps the floor under a coloured beam darker than the beam. */
#define HUE_GREYING 0.3
/* A cell comes out of the fog with this share of memory's light, so never darker than the mist. */
#define FIRST_LIGHT 0.4

typedef struct
{
  McAtlas *atlas;
  const McSceneBounds *bounds;
  const McSeenArea *area;
  McRgb lights[MC_SHINE_FULL + 1];
  McRgb hues[2][MC_WHITE + 1]; /* at their fullest: on open ground, and on rock */
  McQuad quad;
  int look; /* that the quad's colours are for */
} Ground;

static McRgb
rgb_of (McColor color)
{
  return (McRgb){ { (guint16) lround (color.red * 255), (guint16) lround (color.green * 255),
                    (guint16) lround (color.blue * 255) } };
}

static McRgb
rgb_between (McRgb from, McRgb to, int step, int n_steps)
{
  for (int c = 0; c < MC_CHANNELS; c++)
    from.channel[c] = (from.channel[c] * (n_steps - step) + to.channel[c] * step) / n_steps;
  return from;
}

static void
prepare_lights (Ground *self, const McPalette *palette)
{
  const int marks[] = { MC_SHINE_DARK, MC_SHINE_DARK + 1, MC_SHINE_MEMORY,
                        MC_SHINE_OPEN, MC_SHINE_HALF,     MC_SHINE_FULL };
  const McRgb colors[] = { { { 0 } },
                           rgb_of (
                               mc_color_mix ((McColor){ 0 }, palette->memory_light, FIRST_LIGHT)),
                           rgb_of (palette->memory_light),
                           rgb_of (palette->open_light),
                           rgb_of (palette->half_light),
                           rgb_of (palette->full_light) };

  for (gsize i = 0; i + 1 < G_N_ELEMENTS (marks); i++)
    for (int shine = marks[i]; shine <= marks[i + 1]; shine++)
      self->lights[shine] =
          rgb_between (colors[i], colors[i + 1], shine - marks[i], marks[i + 1] - marks[i]);
  for (McLightColor hue = MC_RED; hue <= MC_WHITE; hue++)
    {
      self->hues[0][hue] =
          rgb_of (mc_color_mix (palette->lights[hue].body, palette->open_light, HUE_GREYING));
      self->hues[1][hue] = rgb_of (palette->lights[hue].body);
    }
}

static void
choose_colors (Ground *self, int look)
{
  if (look == self->look)
    return;

  const McGroundColors colors = mc_palette_ground (mc_atlas_get_palette (self->atlas), look);
  self->look = look;
  self->quad.rock_color = rgb_of (colors.rock);
  self->quad.floor_color = rgb_of (colors.floor);
  self->quad.water_color = rgb_of (colors.water);
}

static const guint8 *
stone_at (McAtlas *atlas, gint64 x, gint64 y)
{
  const gsize column = (x % MC_STONE_PERIOD + MC_STONE_PERIOD) % MC_STONE_PERIOD;
  const gsize row = (y % MC_STONE_PERIOD + MC_STONE_PERIOD) % MC_STONE_PERIOD;
  const gsize size = mc_atlas_get_size (atlas);

  return mc_atlas_get_texture (atlas, MC_TEXTURE_STONE, 0)
         + (row * MC_STONE_PERIOD + column) * size * size;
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
shine_on (const McSeenCell *spot)
{
  const int beam = spot->cell.piece == MC_PIECE_WALL ? MAX (spot->shine - MC_SHINE_OPEN, 0) : 0;

  return MIN (spot->shine + beam / 2, MC_SHINE_FULL);
}

/* Coloured light adds to the grey of a cave without fog, and takes away what it lacks. */
static McRgb
light_on (const Ground *self, const McSeenCell *spot)
{
  const int shine = shine_on (spot);

  if (spot->hue == MC_NO_COLOR || shine <= MC_SHINE_OPEN)
    return self->lights[shine];
  return rgb_between (self->lights[MC_SHINE_OPEN],
                      self->hues[spot->cell.piece == MC_PIECE_WALL][spot->hue],
                      shine - MC_SHINE_OPEN, MC_SHINE_FULL - MC_SHINE_OPEN);
}

/* Returns: how thick the mist lies on a cell, from 0 to 255, by its place alone. */
static guint16
mist_at (const McSceneBounds *bounds, McPoint at)
{
  const guint64 x = bounds->origin_x + at.x, y = bounds->origin_y + at.y;
  guint clouds = 0;

  if (!bounds->endless
      && (at.x < 0 || at.y < 0 || at.x >= bounds->extent.x || at.y >= bounds->extent.y))
    return 0;
  for (guint64 dy = 0; dy < 2; dy++)
    for (guint64 dx = 0; dx < 2; dx++)
      clouds +=
          (mc_hash ((x + dx * CLOUD_CELLS) / CLOUD_CELLS, (y + dy * CLOUD_CELLS) / CLOUD_CELLS)
           & 0xff)
          * (dx != 0 ? x % CLOUD_CELLS : CLOUD_CELLS - x % CLOUD_CELLS)
          * (dy != 0 ? y % CLOUD_CELLS : CLOUD_CELLS - y % CLOUD_CELLS);
  return 40 + clouds / (CLOUD_CELLS * CLOUD_CELLS) * 3 / 4 + mc_hash (x, y) % 24;
}

static McPoint
corner_cell (McPoint at, int corner)
{
  return (McPoint){ at.x + mc_quad_cells[corner].x, at.y + mc_quad_cells[corner].y };
}

/* Dark cells are shaped as rock, so that rock runs on into the fog, but they cast no shadow. */
static void
choose_textures (Ground *self, McPoint at, guint dark, guint rock, guint water)
{
  const gint64 x = self->bounds->origin_x + at.x, y = self->bounds->origin_y + at.y;
  const guint32 chance = dark == MC_QUAD_FULL ? 0 : mc_hash (x, y);
  const guint variant = chance % MC_OUTLINE_VARIANTS * MC_QUAD_MASKS;
  McAtlas *atlas = self->atlas;
  McQuad *quad = &self->quad;

  quad->stone = stone_at (atlas, x, y);
  quad->cliff = mc_atlas_get_texture (atlas, MC_TEXTURE_CLIFF,
                                      (rock | dark) % MC_QUAD_FULL == 0 ? rock | dark
                                                                        : variant + (rock | dark));
  quad->shadow = mc_atlas_get_texture (atlas, MC_TEXTURE_SHADOW, rock & ~dark);
  quad->floor = mc_atlas_get_texture (atlas, MC_TEXTURE_FLOOR, floor_index (self->look, chance));
  quad->water = water != 0 ? mc_atlas_get_texture (atlas, MC_TEXTURE_WATER, variant + water) : NULL;
  quad->fog = dark != 0 ? mc_atlas_get_texture (atlas, MC_TEXTURE_FOG, variant + dark) : NULL;
}

static void
choose_quad (Ground *self, McPoint at)
{
  guint dark = 0, rock = 0, water = 0;
  int looks = 0, n_seen = 0;

  for (int i = 0; i < MC_QUAD_CORNERS; i++)
    {
      const McSeenCell *spot = mc_seen_area_at (self->area, corner_cell (at, i));
      dark |= (guint) (spot->shine == MC_SHINE_DARK) << i;
      rock |= (guint) (spot->cell.piece == MC_PIECE_WALL) << i;
      water |= (guint) (spot->cell.piece == MC_PIECE_WATER) << i;
      looks += spot->cell.look;
      n_seen += spot->shine != MC_SHINE_DARK;
      self->quad.light[i] = light_on (self, spot);
    }
  for (int i = 0; i < MC_QUAD_CORNERS; i++)
    self->quad.mist[i] = dark != 0 ? mist_at (self->bounds, corner_cell (at, i)) : 0;
  choose_colors (self, looks / MAX (n_seen, 1));
  choose_textures (self, at, dark, rock, water);
}

cairo_surface_t *
mc_ground_paint (McAtlas *atlas, const McSceneBounds *bounds, const McSeenArea *area)
{
  const McPalette *palette = mc_atlas_get_palette (atlas);
  const int size = mc_atlas_get_size (atlas), width = (area->width - 1) * size;
  /* With an alpha channel, GTK can copy the image as it is. */
  cairo_surface_t *image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, (area->height - 1) * size);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  g_autofree guint16 *weights = g_new0 (guint16, MAX (size, MC_SHADER_LANES));
  const McQuadShader shader = { size, weights, rgb_of (palette->darkness), rgb_of (palette->mist) };
  Ground ground = { atlas, bounds, area, .look = -1 };

  if (pixels == NULL)
    return image;
  prepare_lights (&ground, palette);
  for (int i = 0; i < size; i++)
    weights[i] = (guint16) (256 * mc_ease (0, size, i + 0.5));
  for (int row = 1; row < area->height; row++)
    for (int column = 1; column < area->width; column++)
      {
        choose_quad (&ground, (McPoint){ area->x + column, area->y + row });
        mc_quad_shader_mix (&shader, &ground.quad,
                            pixels + ((gsize) (row - 1) * width + column - 1) * size, width);
      }
  cairo_surface_mark_dirty (image);
  return image;
}
