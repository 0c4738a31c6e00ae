#include "mc-sprite.h"

#include "mc-beam-sprite.h"

#define DIM_STEPS 6
#define POSE_STEPS 15
#define GLOW_RADIUS 1.25
#define N_SPARKS 9
#define IDLE_DULLING 0.48

static guint
pose_step (McSeenCell spot)
{
  return (spot.pose * POSE_STEPS + MC_POSE_ACTIVE - 1) / MC_POSE_ACTIVE;
}

static McDrawnPiece
figure_of (McSprite self, const McPalette *palette)
{
  static const guint8 typical_looks[MC_N_BIOMES] = {
    MC_LOOK_PLAIN, MC_LOOK_COLDEST, (MC_LOOK_FIRST_TEMPERATE + MC_LOOK_FIRST_DESERT) / 2,
    MC_LOOK_HOTTEST
  };
  const McSeenCell spot = self.spot;
  McDrawnPiece figure = {
    palette,         spot.cell, spot.lit,
    spot.has_colors, spot.gets, .pose = (double) pose_step (spot) / POSE_STEPS
  };

  figure.joins = self.joins;
  figure.in_landmark = (McPoint){ spot.landmark_x, spot.landmark_y };
  figure.is_idle = !spot.lit && mc_cell_has_trait (spot.cell, MC_TRAIT_PLAYERS);
  if (mc_cell_has_trait (spot.cell, MC_TRAIT_GOAL))
    figure.missing = spot.cell.color & ~spot.gets;
  figure.cell.look = typical_looks[mc_look_biome (figure.cell.look)];
  return figure;
}

/* Returns: from 0 for a piece in good light, or one that always stands out, to DIM_STEPS. */
static guint
dimness (McSeenCell spot)
{
  if (mc_cell_has_trait (spot.cell, MC_TRAIT_NEVER_DIMMED) || spot.shine >= MC_SHINE_OPEN)
    return 0;

  /* Colours, signs and numbers must stay readable from memory. */
  const guint steps = mc_cell_has_trait (spot.cell, MC_TRAIT_LETTERED) ? DIM_STEPS / 3 : DIM_STEPS;
  return steps - spot.shine * steps / MC_SHINE_OPEN;
}

gboolean
mc_sprite_exists (McSprite self, const McPalette *palette)
{
  McColor color;

  if (self.kind == MC_SPRITE_BEAM)
    return self.spot.arms != 0;
  if (self.kind == MC_SPRITE_TRAIL)
    return self.spot.trail != 0;
  if (self.kind == MC_SPRITE_GLINT)
    return self.spot.glint != 0;
  if (self.kind == MC_SPRITE_SPARKS)
    return self.spot.strikes != 0;
  if (self.kind == MC_SPRITE_GLOW)
    {
      const McDrawnPiece figure = figure_of (self, palette);

      return mc_shape_glow (&figure, &color) > 0;
    }
  return mc_shape_has_layer (self.spot.cell,
                             self.kind == MC_SPRITE_BASE ? MC_LAYER_BASE : MC_LAYER_TOP);
}

guint64
mc_sprite_key (McSprite self)
{
  const McSeenCell spot = self.spot;
  const guint variant = spot.cell.variant % MC_PORTAL_DIGITS;
  const gboolean shows_gets =
      self.kind == MC_SPRITE_GLOW || mc_cell_has_trait (spot.cell, MC_TRAIT_GOAL);
  const guint piece = spot.lit << 9 | spot.cell.color << 10 | spot.has_colors << 13
                      | (shows_gets ? spot.gets : 0) << 14 | spot.cell.piece << 17;
  guint64 key = self.color;

  if (self.kind == MC_SPRITE_BEAM)
    key = spot.arms | spot.fade << 4 | (spot.fade != 0 ? spot.heading : 0) << 6
          | spot.has_signs << 8 | spot.has_colors << 9 | (guint64) spot.entering << 16
          | (guint64) spot.leaving << 32;
  else if (self.kind == MC_SPRITE_GLINT)
    key = spot.glint;
  else if (self.kind == MC_SPRITE_TRAIL)
    key = spot.trail;
  else if (self.kind == MC_SPRITE_GLOW)
    key = piece | (spot.cell.piece == MC_PIECE_PORTAL ? variant : 0);
  else if (self.kind != MC_SPRITE_SPARKS && spot.cell.piece == MC_PIECE_GREAT_OAK)
    key = piece | (guint64) spot.landmark_x << 32 | (guint64) spot.landmark_y << 40;
  else if (self.kind != MC_SPRITE_SPARKS)
    key = piece | variant | mc_look_biome (spot.cell.look) << 4 | dimness (spot) << 6
          | pose_step (spot) << 24 | self.joins << 28;
  return key << 3 | self.kind;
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

/* A star that flares up, turns and goes out as it rises. */
static void
draw_glint (cairo_t *cr, const McTones *tones, double age)
{
  const double size = 0.26 * mc_ease (0, 0.25, age) * mc_ease (1.15, 0.25, age);

  cairo_translate (cr, 0.1 * age, 0.22 - 0.5 * age);
  cairo_rotate (cr, age);
  mc_cairo_halo (cr, (McVector){ 0, 0 }, 1.3 * size, tones->body, 0.8);
  mc_path_star (cr, 0, 0, size);
  mc_cairo_fill (cr, tones->shine, 1);
}

static void
draw_piece (cairo_t *cr, McSprite self, const McPalette *palette)
{
  const McDrawnPiece figure = figure_of (self, palette);
  const double dim = (double) dimness (self.spot) / DIM_STEPS;

  mc_shape_draw_layer (cr, &figure, self.kind == MC_SPRITE_BASE ? MC_LAYER_BASE : MC_LAYER_TOP);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  if (figure.is_idle && self.kind == MC_SPRITE_TOP)
    {
      cairo_rectangle (cr, -1, -1, 2, 2);
      /* A prism's sign stays bright. */
      if (figure.cell.color != MC_NO_COLOR)
        mc_path_disc (cr, 0, 0, 0.2);
      cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
      mc_cairo_fill (cr, palette->plinth.body, IDLE_DULLING);
    }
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
    mc_beam_sprite_draw (cr, self.spot, palette);
  else if (self.kind == MC_SPRITE_TRAIL)
    mc_trail_sprite_draw (surface, self.spot.trail, palette);
  else if (self.kind == MC_SPRITE_SPARKS)
    draw_sparks (cr, mc_palette_beam (palette, self.color));
  else if (self.kind == MC_SPRITE_GLINT)
    draw_glint (cr, &palette->beam, (double) self.spot.glint / MC_GLINT_STEPS);
  else if (self.kind == MC_SPRITE_GLOW)
    draw_glow (cr, self, palette);
  else
    draw_piece (cr, self, palette);
  cairo_surface_flush (surface);
  return surface;
}
