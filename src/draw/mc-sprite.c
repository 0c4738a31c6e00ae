#include "mc-sprite.h"

#define DIM_STEPS 6
#define GLOW_RADIUS 1.25
#define N_SPARKS 9
/* Samples of the beam's cross-section, from its middle to the cell's side. */
#define PROFILE_STEPS 256

static McDrawnPiece
figure_of (McSprite self, const McPalette *palette)
{
  static const guint8 typical_looks[MC_N_BIOMES] = {
    MC_LOOK_PLAIN, MC_LOOK_COLDEST, (MC_LOOK_FIRST_TEMPERATE + MC_LOOK_FIRST_DESERT) / 2,
    MC_LOOK_HOTTEST
  };
  McDrawnPiece figure = { palette, self.spot.cell, self.spot.lit };

  figure.cell.look = typical_looks[mc_look_biome (figure.cell.look)];
  return figure;
}

/* Returns: from 0 for a piece in good light, or one that always stands out, to DIM_STEPS. */
static guint
dimness (McSeenCell spot)
{
  if (mc_cell_has_trait (spot.cell, MC_TRAIT_NEVER_DIMMED) || spot.shine >= MC_SHINE_OPEN)
    return 0;
  return DIM_STEPS - spot.shine * DIM_STEPS / MC_SHINE_OPEN;
}

gboolean
mc_sprite_exists (McSprite self, const McPalette *palette)
{
  McColor color;

  if (self.kind == MC_SPRITE_BEAM)
    return self.spot.arms != 0;
  if (self.kind == MC_SPRITE_SPARKS)
    return self.spot.strikes;
  if (self.kind == MC_SPRITE_GLOW)
    return mc_shape_glow (&(McDrawnPiece){ palette, self.spot.cell, self.spot.lit }, &color) > 0;
  return mc_shape_has_layer (self.spot.cell,
                             self.kind == MC_SPRITE_BASE ? MC_LAYER_BASE : MC_LAYER_TOP);
}

guint32
mc_sprite_key (McSprite self)
{
  const McSeenCell spot = self.spot;
  const guint variant = spot.cell.variant % MC_PORTAL_DIGITS;
  const guint piece = spot.lit << 9 | spot.cell.color << 10 | spot.cell.piece << 13;
  guint32 key = 0;

  if (self.kind == MC_SPRITE_BEAM)
    key = spot.arms | spot.fade << 4 | (spot.fade != 0 ? spot.heading : 0) << 6;
  else if (self.kind == MC_SPRITE_GLOW)
    key = piece | (spot.cell.piece == MC_PIECE_PORTAL ? variant : 0);
  else if (self.kind != MC_SPRITE_SPARKS)
    key = piece | variant | mc_look_biome (spot.cell.look) << 4 | dimness (spot) << 6;
  return key << 3 | self.kind;
}

/* A white core in an amber sheath, in a glow that adds light and hides nothing. Premultiplied. */
static guint32
beam_pixel (const McTones *tones, double distance, double pixel)
{
  const double core = mc_ease (MAX (0.02, 0.3 * pixel) + MAX (0.025, pixel), 0.015, distance);
  const double sheath = mc_ease (0.1 + pixel, 0.03, distance);
  const double glow = 0.62 * pow (MAX (1 - 2 * distance, 0), 2.6) * (1 - sheath);
  const McColor solid = mc_color_mix (tones->body, tones->shine, core);

  return (guint32) (255 * sheath) << 24
         | (guint32) (255 * (solid.red * sheath + tones->shade.red * glow)) << 16
         | (guint32) (255 * (solid.green * sheath + tones->shade.green * glow)) << 8
         | (guint32) (255 * (solid.blue * sheath + tones->shade.blue * glow));
}

static float
distance_to_arms (guint arms, float x, float y)
{
  const gboolean across = (arms >> (x < 0 ? MC_LEFT : MC_RIGHT) & 1U) != 0;
  const gboolean down = (arms >> (y < 0 ? MC_UP : MC_DOWN) & 1U) != 0;

  if (across && down)
    return MIN (fabsf (x), fabsf (y));
  if (across || down)
    return fabsf (across ? y : x);
  return sqrtf (x * x + y * y);
}

static void
draw_beam (cairo_surface_t *surface, guint arms, const McPalette *palette, int size)
{
  guint32 profile[PROFILE_STEPS + 1];
  guint32 *pixel = (guint32 *) cairo_image_surface_get_data (surface);
  const float step = 1.0F / (float) size, start = step / 2 - 0.5F;

  for (int i = 0; i <= PROFILE_STEPS; i++)
    profile[i] = beam_pixel (&palette->beam, 0.5 * i / PROFILE_STEPS, step);
  for (int y = 0; y < size; y++)
    for (int x = 0; x < size; x++)
      {
        const float distance =
            distance_to_arms (arms, start + (float) x * step, start + (float) y * step);
        *pixel++ = profile[MIN ((int) (distance * 2 * PROFILE_STEPS), PROFILE_STEPS)];
      }
  cairo_surface_mark_dirty (surface);
}

static void
fade_beam (cairo_t *cr, McSeenCell spot)
{
  g_autoptr (cairo_pattern_t) ramp =
      cairo_pattern_create_linear (0.5 - spot.fade, 0, 0.5 - spot.fade + MC_FADE_CELLS, 0);

  cairo_pattern_add_color_stop_rgba (ramp, 0, 0, 0, 0, 1);
  cairo_pattern_add_color_stop_rgba (ramp, 1, 0, 0, 0, 0);
  mc_cairo_face (cr, spot.heading);
  cairo_set_source (cr, ramp);
  cairo_set_operator (cr, CAIRO_OPERATOR_DEST_IN);
  cairo_paint (cr);
}

static void
draw_sparks (cairo_t *cr, const McTones *tones)
{
  guint32 dice = 3;

  mc_cairo_halo (cr, (McVector){ 0, 0 }, 0.5, tones->shade, 0.9);
  mc_cairo_halo (cr, (McVector){ 0, 0 }, 0.3, tones->shine, 1);
  mc_path_star (cr, 0, 0, 0.27);
  for (int i = 0; i < N_SPARKS; i++)
    {
      const double angle = (i + mc_roll (&dice, 0, 0.7)) * MC_TURN / N_SPARKS;
      const double reach = mc_roll (&dice, 0.17, 0.36);
      mc_path_disc (cr, reach * cos (angle), reach * sin (angle), mc_roll (&dice, 0.008, 0.018));
    }
  mc_cairo_fill (cr, tones->shine, 1);
}

static void
draw_piece (cairo_t *cr, McSprite self, const McPalette *palette)
{
  const McDrawnPiece figure = figure_of (self, palette);
  const double dim = (double) dimness (self.spot) / DIM_STEPS;

  mc_shape_draw_layer (cr, &figure, self.kind == MC_SPRITE_BASE ? MC_LAYER_BASE : MC_LAYER_TOP);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  mc_cairo_color (cr, palette->darkness, dim * (0.7 + 0.3 * dim));
  cairo_paint (cr);
}

static void
draw_glow (cairo_t *cr, McSprite self, const McPalette *palette)
{
  const McDrawnPiece figure = figure_of (self, palette);
  McColor color;
  const double strength = mc_shape_glow (&figure, &color);

  mc_cairo_halo (cr, (McVector){ 0, 0 }, GLOW_RADIUS, color, strength);
}

static cairo_surface_t *
surface_new (McSprite self, int size)
{
  const int margin = self.kind == MC_SPRITE_GLOW ? (int) ceil ((GLOW_RADIUS - 0.5) * size) : 0;

  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size + 2 * margin, size + 2 * margin);
}

cairo_surface_t *
mc_sprite_draw (McSprite self, const McPalette *palette, int size)
{
  cairo_surface_t *surface = surface_new (self, size);
  g_autoptr (cairo_t) cr = mc_cairo_begin (surface, size);

  if (self.kind == MC_SPRITE_BEAM)
    {
      draw_beam (surface, self.spot.arms, palette, size);
      if (self.spot.fade != 0)
        fade_beam (cr, self.spot);
    }
  else if (self.kind == MC_SPRITE_SPARKS)
    draw_sparks (cr, &palette->beam);
  else if (self.kind == MC_SPRITE_GLOW)
    draw_glow (cr, self, palette);
  else
    draw_piece (cr, self, palette);
  return surface;
}
