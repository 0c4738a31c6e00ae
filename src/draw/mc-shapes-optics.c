/* The things that were built: lamp, target, beacon and mirrors. Each is drawn pointing right, or
 * lying flat, and turned into place. */
#include "mc-shapes.h"

#define LANTERN_PANES 8
#define STAR_POINTS 5

static void
fill_brass (cairo_t *cr, const McPalette *palette, double half_height)
{
  mc_cairo_gradient (cr, &palette->brass, (McVector){ 0, -half_height },
                     (McVector){ 0, half_height });
  mc_cairo_fill_outlined (cr, palette);
}

/* Seen from above: eight panes of glass round the flame. */
static void
draw_lantern (cairo_t *cr, const McPalette *palette, const McTones *light)
{
  McVector frame[LANTERN_PANES];

  for (int i = 0; i < LANTERN_PANES; i++)
    frame[i] = (McVector){ 0.36 * cos ((i + 0.5) * MC_TURN / LANTERN_PANES),
                           0.36 * sin ((i + 0.5) * MC_TURN / LANTERN_PANES) };
  mc_path_polygon (cr, frame, LANTERN_PANES);
  fill_brass (cr, palette, 0.42);
  mc_path_disc (cr, 0, 0, 0.255);
  mc_cairo_color (cr, palette->glows ? light->shade : light->body, 1);
  mc_cairo_fill_outlined (cr, palette);
  if (palette->glows)
    mc_cairo_halo (cr, (McVector){ 0, 0 }, 0.5, light->body, 1);
  for (int i = 0; i < LANTERN_PANES; i++)
    mc_path_line (cr, MC_POINTS ({ 0.55 * frame[i].x, 0.55 * frame[i].y }, frame[i]));
  mc_cairo_stroke (cr, palette->brass.shade, 1, 0.028);
  mc_path_disc (cr, 0, 0, 0.135);
  mc_cairo_fill (cr, light->shine, 1);
  if (palette->glows)
    mc_cairo_halo (cr, (McVector){ 0, 0 }, 0.36, light->shine, 1);
}

void
mc_draw_lamp (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;
  const McTones *light = mc_palette_beam (palette, figure->cell.color);

  mc_cairo_face (cr, figure->cell.variant);
  if (figure->cell.variant == MC_LEFT || figure->cell.variant == MC_DOWN)
    cairo_scale (cr, 1, -1); /* keeps the shine at the top left */

  mc_path_oval (cr, (McVector){ 0.35, 0 }, 0.12, 0.22);
  mc_cairo_fill (cr, light->shine, 1);
  mc_path_polygon (cr, MC_POINTS ({ 0, -0.11 }, { 0.32, -0.23 }, { 0.32, 0.23 }, { 0, 0.11 }));
  fill_brass (cr, palette, 0.2);
  mc_path_box (cr, 0.29, -0.27, 0.07, 0.54, 0.03);
  fill_brass (cr, palette, 0.3);
  cairo_translate (cr, -0.15, 0);
  cairo_scale (cr, 0.9, 0.9);
  draw_lantern (cr, palette, light);
}

void
mc_draw_target_base (cairo_t *cr, const McDrawnPiece *figure)
{
  const McTones tones = mc_goal_tones (figure);

  mc_path_disc (cr, 0.02, 0, 0.42);
  mc_cairo_fill (cr, mc_color_mix (tones.shade, tones.body, figure->lit ? 0.45 : 0), 0.85);
}

/* A cup that is open towards the beam, with an arrow flying into it. Light from the other three
 * sides passes, so there it has gaps. */
void
mc_draw_target (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;
  const McTones tones = mc_goal_tones (figure);

  mc_cairo_face (cr, figure->cell.variant);
  for (int half = 0; half < 2; half++)
    {
      cairo_scale (cr, 1, -1);
      mc_path_box (cr, -0.41, 0.3, 0.32, 0.12, 0.025);
      cairo_new_sub_path (cr);
      cairo_arc (cr, 0.03, 0, 0.42, 0.25, 1.39);
      cairo_arc_negative (cr, 0.03, 0, 0.3, 1.32, 0.35);
      cairo_close_path (cr);
    }
  mc_cairo_color (cr, figure->lit && !figure->has_colors ? tones.shine : tones.body, 1);
  mc_cairo_fill_outlined (cr, palette);

  mc_path_polygon (cr, MC_POINTS ({ -0.44, -0.06 }, { -0.08, -0.06 }, { -0.08, -0.2 }, { 0.2, 0 },
                                  { -0.08, 0.2 }, { -0.08, 0.06 }, { -0.44, 0.06 }));
  mc_cairo_color (cr, figure->has_colors && !figure->lit ? tones.body : tones.shine, 1);
  mc_cairo_fill_outlined (cr, palette);
}

static void
draw_turntable (cairo_t *cr, const McPalette *palette, double radius, McColor top, McColor ring)
{
  if (palette->glows)
    mc_cairo_halo (cr, (McVector){ 0.02, 0.04 }, 0.46, palette->outline, 1);
  mc_path_disc (cr, 0, 0, radius);
  mc_cairo_fill (cr, top, 0.85);
  mc_path_disc (cr, 0, 0, radius);
  mc_cairo_stroke_outlined (cr, palette, ring, mc_cairo_at_least (cr, 0.04, 1.3));
}

void
mc_draw_beacon_base (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;

  draw_turntable (cr, palette, 0.35, palette->plinth.shade, palette->brass.body);
  for (int i = 0; i < 4; i++)
    mc_path_disc (cr, i % 2 == 0 ? -0.25 : 0.25, i < 2 ? -0.25 : 0.25, 0.065);
  fill_brass (cr, palette, 0.7);
}

static void
path_flame (cairo_t *cr, double size)
{
  const double foot = 0.22;

  cairo_move_to (cr, 0.05 * size, foot - size);
  cairo_curve_to (cr, 0.1 * size, foot - 0.7 * size, 0.36 * size, foot - 0.6 * size, 0.33 * size,
                  foot - 0.28 * size);
  cairo_curve_to (cr, 0.28 * size, foot + 0.09 * size, -0.28 * size, foot + 0.09 * size,
                  -0.33 * size, foot - 0.28 * size);
  cairo_curve_to (cr, -0.34 * size, foot - 0.6 * size, -0.1 * size, foot - 0.7 * size, 0.05 * size,
                  foot - size);
}

static void
draw_par_star (cairo_t *cr, const McPalette *palette)
{
  for (int i = 0; i < 2 * STAR_POINTS; i++)
    {
      const double angle = i * G_PI / STAR_POINTS, reach = i % 2 == 0 ? 0.48 : 0.21;

      cairo_line_to (cr, reach * sin (angle), 0.02 - reach * cos (angle));
    }
  cairo_close_path (cr);
  mc_cairo_gradient (cr, &palette->gold, (McVector){ -0.1, -0.35 }, (McVector){ 0.1, 0.45 });
  mc_cairo_fill_outlined (cr, palette);
}

/* Through the flame, the way that a beam must go to earn the star. */
static void
draw_beacon_arrow (cairo_t *cr, const McDrawnPiece *figure)
{
  cairo_save (cr);
  mc_cairo_face (cr, figure->cell.variant);
  mc_path_polygon (cr, MC_POINTS ({ -0.46, -0.065 }, { 0.19, -0.065 }, { 0.19, -0.23 }, { 0.48, 0 },
                                  { 0.19, 0.23 }, { 0.19, 0.065 }, { -0.46, 0.065 }));
  mc_cairo_color (cr, figure->palette->target.shine, 1);
  mc_cairo_fill_outlined (cr, figure->palette);
  cairo_restore (cr);
}

static void
draw_flame (cairo_t *cr, const McPalette *palette)
{
  const McTones *fire = &palette->beam;

  path_flame (cr, 0.64);
  mc_cairo_color (cr, fire->shade, 1);
  mc_cairo_fill_outlined (cr, palette);
  path_flame (cr, 0.48);
  mc_cairo_fill (cr, fire->body, 1);
  path_flame (cr, 0.28);
  mc_cairo_fill (cr, fire->shine, 1);
}

void
mc_draw_beacon (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPoint way = mc_point_step ((McPoint){ 0, 0 }, figure->cell.variant);

  if (figure->pose == 1)
    {
      draw_par_star (cr, figure->palette);
      return;
    }
  draw_beacon_arrow (cr, figure);
  cairo_translate (cr, -0.05 * way.x, 0.05 - 0.08 * way.y);
  cairo_scale (cr, 0.72, 0.72);
  draw_flame (cr, figure->palette);
}

void
mc_draw_mirror_base (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;
  const gboolean is_prism = figure->cell.piece == MC_PIECE_PRISM;
  const double extra = is_prism ? 0.07 : 0; /* it covers more */

  if (figure->is_idle)
    {
      mc_path_disc (cr, 0, 0, 0.3 + extra);
      mc_cairo_color (cr, palette->plinth.shade, 1);
      cairo_fill_preserve (cr);
      mc_cairo_stroke (cr, palette->plinth.shine, 1, 0.025);
    }
  else if (palette->glows)
    draw_turntable (cr, palette, 0.35 + extra, is_prism ? palette->darkness : palette->glass.shade,
                    figure->lit ? palette->glass.shine : palette->glass.body);
  else
    draw_turntable (cr, palette, 0.29 + extra, palette->plinth.shade, palette->glass.shade);
}

void
mc_draw_mirror (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;

  mc_cairo_lean (cr, figure->cell.variant);
  mc_path_box (cr, -0.47, -0.062, 0.94, 0.124, 0.03);
  mc_cairo_gradient (cr, &palette->glass, (McVector){ 0, -0.04 }, (McVector){ 0, 0.11 });
  mc_cairo_fill_outlined (cr, palette);
  for (int i = 0; i < 2; i++)
    {
      const double x = i == 0 ? -0.24 : 0.17;
      mc_path_polygon (cr, MC_POINTS ({ x, 0.06 }, { x + 0.05, -0.06 }, { x + 0.11, -0.06 },
                                      { x + 0.06, 0.06 }));
    }
  mc_cairo_fill (cr, palette->glass.shine, 0.75);
  mc_path_box (cr, -0.51, -0.08, 0.09, 0.16, 0.035);
  mc_path_box (cr, 0.42, -0.08, 0.09, 0.16, 0.035);
  fill_brass (cr, palette, 0.1);
}

static gboolean
is_ice (const McDrawnPiece *figure)
{
  return mc_look_biome (figure->cell.look) == MC_BIOME_SNOW;
}

/* Square and bolted down, where the player's stands on a round table. */
void
mc_draw_fixed_mirror_base (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;
  const double bolt = figure->cell.variant == MC_SLASH ? 0.24 : -0.24;

  if (is_ice (figure))
    {
      mc_cairo_lean (cr, figure->cell.variant);
      mc_path_oval (cr, (McVector){ 0, 0.02 }, 0.54, 0.27);
      mc_cairo_fill (cr, palette->ice.shade, 0.45);
      return;
    }
  if (palette->glows)
    {
      mc_path_box (cr, -0.38, -0.36, 0.82, 0.84, 0.1);
      mc_cairo_fill (cr, palette->outline, 0.4);
    }
  mc_path_box (cr, -0.38, -0.38, 0.76, 0.76, 0.06);
  mc_cairo_gradient (cr, &palette->plinth, (McVector){ -0.3, -0.6 }, (McVector){ 0.3, 0.7 });
  mc_cairo_fill_outlined (cr, palette);
  mc_path_line (cr, MC_POINTS ({ -0.355, 0.33 }, { -0.355, -0.355 }, { 0.33, -0.355 }));
  mc_cairo_stroke (cr, palette->plinth.shine, 1, 0.025);
  if (figure->cell.piece == MC_PIECE_FIXED_SPLITTER)
    return; /* with bolts beside its dashes it would look like a die */
  mc_path_disc (cr, bolt, 0.24, 0.042);
  mc_path_disc (cr, -bolt, -0.24, 0.042);
  mc_cairo_color (cr, palette->steel.body, 1);
  mc_cairo_fill_outlined (cr, palette);
}

static void
draw_ice_sheet (cairo_t *cr, const McPalette *palette)
{
  mc_path_polygon (cr, MC_POINTS ({ -0.6, 0 }, { -0.42, -0.09 }, { -0.1, -0.08 }, { 0.3, -0.11 },
                                  { 0.6, -0.01 }, { 0.4, 0.1 }, { 0.05, 0.08 }, { -0.35, 0.11 }));
  mc_cairo_gradient (cr, &palette->ice, (McVector){ 0, -0.1 }, (McVector){ 0, 0.12 });
  mc_cairo_fill_outlined (cr, palette);
  mc_path_polygon (cr, MC_POINTS ({ -0.58, 0 }, { -0.2, -0.035 }, { 0.25, -0.04 }, { 0.58, -0.01 },
                                  { 0.1, 0.015 }));
  mc_cairo_fill (cr, palette->ice.shine, 0.9);
}

void
mc_draw_fixed_mirror (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;

  mc_cairo_lean (cr, figure->cell.variant);
  if (is_ice (figure))
    {
      draw_ice_sheet (cr, palette);
      return;
    }
  mc_path_polygon (cr, MC_POINTS ({ -0.51, 0 }, { -0.44, -0.07 }, { 0.44, -0.07 }, { 0.51, 0 },
                                  { 0.44, 0.07 }, { -0.44, 0.07 }));
  mc_cairo_gradient (cr, &palette->steel, (McVector){ 0, -0.04 }, (McVector){ 0, 0.11 });
  mc_cairo_fill_outlined (cr, palette);
}
