/* The things that grew or were found: crystals, portals and growth. */
#include "mc-landmarks.h"
#include "mc-shapes.h"

#define SINKHOLE_CORNERS 11
#define THICKET_BUSHES 9 /* along a side */

void
mc_draw_shadow (cairo_t *cr, const McDrawnPiece *figure)
{
  if (!figure->palette->glows)
    return;
  cairo_scale (cr, 1, 0.7);
  mc_cairo_halo (cr, (McVector){ 0.01, 0.22 }, 0.49, figure->palette->outline, 1);
}

/* A six-sided prism that stands on @foot. */
static void
draw_shard (cairo_t *cr, const McDrawnPiece *figure, McVector foot, double tilt, double size)
{
  const McPalette *palette = figure->palette;
  const McTones tones = mc_goal_tones (figure);
  const double side = 0.21 * size, ridge = 0.08 * size, tip = -size, neck = -0.7 * size;

  cairo_save (cr);
  cairo_translate (cr, foot.x, foot.y);
  cairo_rotate (cr, tilt);
  mc_path_polygon (cr, MC_POINTS ({ 0, tip }, { side, neck }, { 0.7 * side, -0.1 * size }, { 0, 0 },
                                  { -0.7 * side, -0.1 * size }, { -side, neck }));
  mc_cairo_color (cr, tones.body, 1);
  mc_cairo_fill_outlined (cr, palette);
  mc_path_polygon (cr, MC_POINTS ({ 0, tip }, { side, neck }, { 0.7 * side, -0.1 * size }, { 0, 0 },
                                  { ridge, 0.92 * neck }));
  mc_cairo_fill (cr, tones.shade, 1);
  mc_path_polygon (cr, MC_POINTS ({ 0, tip }, { -ridge, 0.92 * neck }, { -0.02, -0.02 },
                                  { -0.7 * side, -0.1 * size }, { -side, neck }));
  mc_cairo_fill (cr, tones.shine, 0.75);
  mc_path_polygon (cr, MC_POINTS ({ 0, tip }, { ridge, 0.92 * neck }, { -ridge, 0.92 * neck }));
  mc_cairo_fill (cr, tones.shine, 1);
  cairo_restore (cr);
}

void
mc_draw_crystal (cairo_t *cr, const McDrawnPiece *figure)
{
  draw_shard (cr, figure, (McVector){ -0.07, 0.34 }, -0.62, 0.47);
  draw_shard (cr, figure, (McVector){ 0.07, 0.34 }, 0.6, 0.52);
  draw_shard (cr, figure, (McVector){ 0, 0.37 }, 0, 0.78);
  if (!figure->lit || !figure->palette->glows || figure->has_colors)
    return;
  mc_path_star (cr, 0.27, -0.3, 0.17);
  mc_path_star (cr, -0.3, -0.22, 0.11);
  mc_path_star (cr, 0, 0, 0.2);
  mc_cairo_fill (cr, mc_goal_tones (figure).shine, 1);
}

static McColor
portal_color (const McDrawnPiece *figure)
{
  return figure->palette->portals[figure->cell.variant % MC_PORTAL_DIGITS];
}

static void
draw_sinkhole (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;
  const McColor earth = mc_palette_ground (palette, figure->cell.look).floor;
  guint32 dice = 1;

  for (int ring = 0; ring < 3; ring++)
    {
      for (int i = 0; i < SINKHOLE_CORNERS; i++)
        {
          const double angle = (i + 0.4 * ring) * MC_TURN / SINKHOLE_CORNERS;
          const double radius = 0.45 - 0.06 * ring + mc_roll (&dice, -0.025, 0.025);
          cairo_line_to (cr, radius * cos (angle), radius * sin (angle) + 0.008 * ring);
        }
      mc_cairo_fill (cr, mc_color_mix (earth, palette->outline, 0.3 + 0.27 * ring), 1);
    }
}

void
mc_draw_portal_base (cairo_t *cr, const McDrawnPiece *figure)
{
  const McColor color = portal_color (figure);

  if (figure->cell.look != MC_LOOK_PLAIN)
    {
      draw_sinkhole (cr, figure);
      return;
    }
  mc_path_disc (cr, 0, 0, 0.43);
  mc_cairo_color (cr, mc_color_mix (figure->palette->darkness, color, 0.28), 1);
  mc_cairo_fill_outlined (cr, figure->palette);
  for (int arm = 0; arm < 6; arm++)
    {
      cairo_rotate (cr, MC_TURN / 6);
      cairo_move_to (cr, 0.25, 0);
      cairo_curve_to (cr, 0.31, 0.12, 0.27, 0.28, 0.11, 0.41);
      cairo_curve_to (cr, 0.2, 0.28, 0.21, 0.2, 0.19, 0.15);
    }
  mc_cairo_fill (cr, color, 0.9);
}

void
mc_draw_portal (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;

  mc_path_disc (cr, 0, 0, 0.255);
  mc_cairo_fill (cr, palette->darkness, 1);
  mc_path_disc (cr, 0, 0, 0.255);
  mc_cairo_stroke (cr, portal_color (figure), 1, 0.045);
  mc_path_number (cr, figure->cell.variant % MC_PORTAL_DIGITS + 1, (McVector){ 0, 0 }, 0.3);
  mc_cairo_fill (cr, palette->text, 1);
}

static void
draw_fir (cairo_t *cr, const McPalette *palette)
{
  mc_path_box (cr, -0.06, 0.25, 0.12, 0.2, 0.03);
  mc_cairo_color (cr, palette->wood.body, 1);
  mc_cairo_fill_outlined (cr, palette);
  for (int tier = 0; tier < 3; tier++)
    {
      const double hem = 0.33 - 0.22 * tier, top = hem - 0.46 + 0.05 * tier;
      const double side = 0.43 - 0.1 * tier, frost = top + 0.72 * (hem - top);

      mc_path_polygon (cr,
                       MC_POINTS ({ 0, top }, { side, hem }, { 0.4 * side, hem - 0.02 },
                                  { 0, hem + 0.04 }, { -0.4 * side, hem - 0.02 }, { -side, hem }));
      mc_cairo_color (cr, mc_color_mix (palette->fir.shade, palette->fir.body, 0.5 + 0.25 * tier),
                      1);
      mc_cairo_fill_outlined (cr, palette);
      mc_path_polygon (cr,
                       MC_POINTS ({ 0, top }, { 0.66 * side, frost - 0.02 },
                                  { 0.3 * side, frost - 0.06 }, { 0, frost + 0.02 },
                                  { -0.35 * side, frost - 0.04 }, { -0.82 * side, frost + 0.04 }));
      mc_cairo_fill (cr, palette->fir.shine, 0.95);
    }
}

static void
draw_oak (cairo_t *cr, const McPalette *palette)
{
  static const McVector clumps[] = { { -0.28, 0 },    { -0.27, -0.19 }, { -0.1, -0.29 },
                                     { 0.12, -0.28 }, { 0.28, -0.17 },  { 0.29, 0.01 },
                                     { 0.1, 0 },      { -0.1, -0.03 },  { 0, -0.15 } };
  const McTones *leaf = &palette->leaf;

  cairo_move_to (cr, -0.21, 0.45);
  cairo_curve_to (cr, -0.06, 0.38, -0.05, 0.24, -0.17, 0.08);
  cairo_line_to (cr, 0.17, 0.08);
  cairo_curve_to (cr, 0.05, 0.24, 0.06, 0.38, 0.21, 0.45);
  cairo_close_path (cr);
  mc_cairo_gradient (cr, &palette->wood, (McVector){ -0.1, 0 }, (McVector){ 0.16, 0 });
  mc_cairo_fill_outlined (cr, palette);
  for (gsize i = 0; i < G_N_ELEMENTS (clumps); i++)
    mc_path_disc (cr, clumps[i].x, clumps[i].y, 0.175);
  mc_cairo_color (cr, leaf->shade, 1);
  mc_cairo_fill_outlined (cr, palette);
  for (gsize i = 0; i < G_N_ELEMENTS (clumps); i++)
    {
      const McVector at = clumps[i];

      mc_path_disc (cr, at.x - 0.012, at.y - 0.025, 0.145);
      mc_cairo_gradient (cr, leaf, (McVector){ at.x - 0.06, 0.6 * at.y - 0.27 },
                         (McVector){ at.x + 0.06, 0.6 * at.y + 0.22 });
      cairo_fill (cr);
    }
}

static void
draw_cactus (cairo_t *cr, const McPalette *palette)
{
  const McTones *tones = &palette->cactus;

  cairo_move_to (cr, -0.3, -0.17);
  cairo_curve_to (cr, -0.3, 0.1, -0.3, 0.15, 0, 0.15);
  cairo_move_to (cr, 0.3, -0.27);
  cairo_curve_to (cr, 0.3, 0, 0.3, 0.04, 0, 0.04);
  mc_cairo_stroke_outlined (cr, palette, mc_color_mix (tones->shade, tones->body, 0.7), 0.17);
  mc_path_box (cr, -0.13, -0.42, 0.26, 0.85, 0.125);
  mc_cairo_gradient (cr, tones, (McVector){ -0.22, 0 }, (McVector){ 0.16, 0 });
  mc_cairo_fill_outlined (cr, palette);

  mc_path_line (cr, MC_POINTS ({ -0.05, -0.33 }, { -0.05, 0.35 }));
  mc_path_line (cr, MC_POINTS ({ -0.32, -0.18 }, { -0.32, 0.03 }));
  mc_path_line (cr, MC_POINTS ({ 0.28, -0.28 }, { 0.28, -0.08 }));
  mc_cairo_stroke (cr, tones->shine, 0.7, 0.022);
  mc_path_line (cr, MC_POINTS ({ 0.045, -0.33 }, { 0.045, 0.35 }));
  mc_cairo_stroke (cr, tones->shade, 0.8, 0.022);
  mc_path_disc (cr, 0.05, -0.41, 0.05);
  mc_cairo_color (cr, palette->crystal.body, 1);
  mc_cairo_fill_outlined (cr, palette);
}

static void
draw_thicket (cairo_t *cr, const McPalette *palette)
{
  const double step = 1.0 / THICKET_BUSHES;
  guint32 dice = 5;

  for (int i = 0; i < THICKET_BUSHES * THICKET_BUSHES; i++)
    {
      const int column = i % THICKET_BUSHES, row = i / THICKET_BUSHES;
      const double x = (column + 0.5 + mc_roll (&dice, -0.15, 0.15)) * step - 0.5;

      mc_path_disc (cr, 0.96 * x, 0.96 * ((row + 0.5) * step - 0.5), 0.66 * step);
      mc_cairo_fill (
          cr, mc_color_mix (palette->leaf.shade, palette->darkness, mc_roll (&dice, 0.05, 0.45)),
          1);
    }
}

/* Each of its cells shows its part of one tree, in a thicket that marks what it blocks. */
void
mc_draw_great_oak (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;
  const McPoint at = figure->in_landmark;
  const double middle = (MC_LANDMARK_SIDE - 1) / 2.0;

  cairo_rectangle (cr, -0.5, -0.5, 1, 1);
  cairo_clip (cr);
  if (at.x != 0)
    {
      cairo_translate (cr, middle - at.x, middle - at.y);
      cairo_scale (cr, MC_GREAT_OAK_SIDE, MC_GREAT_OAK_SIDE);
    }
  draw_thicket (cr, palette);
  cairo_scale (cr, 0.48, 0.48);
  mc_draw_landmark (cr, palette, MC_LANDMARK_OAK);
}

void
mc_draw_growth (cairo_t *cr, const McDrawnPiece *figure)
{
  switch (mc_look_biome (figure->cell.look))
    {
    case MC_BIOME_SNOW:
      draw_fir (cr, figure->palette);
      break;
    case MC_BIOME_DESERT:
      draw_cactus (cr, figure->palette);
      break;
    default:
      draw_oak (cr, figure->palette);
    }
}
