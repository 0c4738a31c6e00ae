#include "mc-marks.h"

#include "mc-planning-marks.h"
#include "mc-shapes.h"
#include "mc-signs.h"

#define GHOST_ALPHA 0.62
#define DOTS_TO_A_CELL 4
#define TRAIL_SIGN_SIZE 0.27
#define HALO_RADIUS 1.2
#define BADGE_SHOULDER 0.9 /* the angle at which its point sets off */

double
mc_mark_radius (const McMark *mark)
{
  return mark->kind == MC_MARK_HINT || mark->kind == MC_MARK_PROBLEM
                 || mark->kind == MC_MARK_GLIMMER
             ? HALO_RADIUS
             : 0.5;
}

static double
dot_radius (double pixel)
{
  return MAX (0.042, 0.8 * pixel);
}

static void
path_cell (cairo_t *cr)
{
  mc_path_box (cr, -0.46, -0.46, 0.92, 0.92, 0.1);
}

/* In place of its turntable it has a ring of the same dots as its trail. */
static void
draw_players_ghost (cairo_t *cr, const McPalette *palette, McCell cell, double pixel)
{
  const int n_dots = pixel > 1.0 / 20 ? 8 : 12;

  /* Frosted, which calms the beam that it usually lies on. */
  mc_path_disc (cr, 0, 0, 0.41);
  mc_cairo_fill (cr, palette->plinth.shine, 0.6);
  for (int i = 0; i < n_dots; i++)
    mc_path_disc (cr, 0.41 * cos (i * MC_TURN / n_dots), 0.41 * sin (i * MC_TURN / n_dots),
                  1.15 * dot_radius (pixel));
  mc_cairo_color (cr, palette->text, 1);
  mc_cairo_fill_outlined (cr, palette);
  cairo_push_group (cr);
  mc_shape_draw_layer (cr, &(McDrawnPiece){ palette, cell }, MC_LAYER_TOP);
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, 0.85);
}

static void
draw_ghost (cairo_t *cr, const McPalette *palette, McCell cell)
{
  const McGroundColors ground = mc_palette_ground (palette, cell.look);

  cairo_push_group (cr);
  if (mc_shape_has_layer (cell, MC_LAYER_TOP))
    mc_shape_draw (cr, &(McDrawnPiece){ palette, cell });
  else
    {
      path_cell (cr);
      mc_cairo_fill (cr,
                     cell.piece == MC_PIECE_WALL    ? ground.rock
                     : cell.piece == MC_PIECE_WATER ? ground.water
                                                    : ground.floor,
                     0.8);
    }
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, GHOST_ALPHA);
}

static void
path_cross (cairo_t *cr, McVector at, double reach)
{
  mc_path_line (cr, MC_POINTS ({ at.x - reach, at.y - reach }, { at.x + reach, at.y + reach }));
  mc_path_line (cr, MC_POINTS ({ at.x - reach, at.y + reach }, { at.x + reach, at.y - reach }));
}

static void
draw_removal (cairo_t *cr, const McPalette *palette)
{
  const McVector badge = { 0.3, -0.3 };

  path_cell (cr);
  mc_cairo_fill (cr, palette->darkness, 0.28);
  mc_path_disc (cr, badge.x, badge.y, 0.16);
  mc_cairo_color (cr, palette->danger, 1);
  mc_cairo_fill_outlined (cr, palette);
  path_cross (cr, badge, 0.06);
  mc_cairo_stroke (cr, palette->text, 1, 0.045);
}

/* A coloured one has its signs in the middle of every second cell. */
static void
draw_trail (cairo_t *cr, const McPalette *palette, McPoint span, McLightColor color, double pixel)
{
  const McTones *tones = mc_palette_beam (palette, color);
  const int n_cells = MAX (ABS (span.x), ABS (span.y)), n_dots = DOTS_TO_A_CELL * n_cells;

  for (int i = 1; i <= n_dots; i++)
    mc_path_disc (cr, (double) span.x * i / n_dots, (double) span.y * i / n_dots,
                  dot_radius (pixel));
  mc_cairo_color (cr, mc_color_mix (tones->body, tones->shine, color == MC_NO_COLOR ? 0.4 : 0.1),
                  1);
  mc_cairo_fill_outlined (cr, palette);
  for (int i = 1; color != MC_NO_COLOR && i <= MAX (n_cells - 1, 1); i += 2)
    {
      const double share = n_cells > 1 ? (double) i / n_cells : 0.5;

      mc_draw_signs (cr, palette, (McSigns){ color, .is_upright = span.x == 0 },
                     (McVector){ share * span.x, share * span.y }, TRAIL_SIGN_SIZE);
    }
}

/* Round small cells it stands further off, so that the piece inside still shows. */
static void
draw_hint (cairo_t *cr, const McPalette *palette, double pixel)
{
  const double ring = MIN (0.5 + 3 * pixel, 0.75), arrow = CLAMP (7 * pixel, 0.22, 0.36);
  const double tip = ring + 0.1;

  mc_cairo_halo (cr, (McVector){ 0, 0 }, HALO_RADIUS, palette->tint, 0.5);
  mc_path_disc (cr, 0, 0, ring);
  mc_cairo_stroke_outlined (cr, palette, palette->text, CLAMP (2 * pixel, 0.06, 0.25));
  for (int i = 0; i < MC_N_DIRECTIONS; i++)
    {
      cairo_rotate (cr, i == 0 ? G_PI_4 : G_PI_2);
      mc_path_polygon (
          cr, MC_POINTS ({ tip, 0 }, { tip + arrow, -0.6 * arrow }, { tip + arrow, 0.6 * arrow }));
    }
  mc_cairo_color (cr, palette->tint, 1);
  mc_cairo_fill_outlined (cr, palette);
}

/* Small and in a corner where there is room, so that the piece still shows. */
static void
draw_problem (cairo_t *cr, const McPalette *palette, double pixel)
{
  const double size = CLAMP (18 * pixel, 0.5, 1.6);

  path_cell (cr);
  mc_cairo_stroke (cr, palette->danger, 1, MAX (0.05, pixel));
  cairo_translate (cr, 0.3, -0.3);
  cairo_scale (cr, size, size);
  mc_path_polygon (cr, MC_POINTS ({ 0, -0.46 }, { 0.48, 0.38 }, { -0.48, 0.38 }));
  mc_cairo_color (cr, palette->danger, 1);
  mc_cairo_fill_outlined (cr, palette);
  mc_path_box (cr, -0.055, -0.2, 0.11, 0.33, 0.05);
  mc_path_disc (cr, 0, 0.25, 0.065);
  mc_cairo_fill (cr, palette->outline, 1);
}

static void
draw_selection (cairo_t *cr, const McPalette *palette, McPoint span, double pixel)
{
  const double dash = 6 * pixel;

  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_rectangle (cr, MIN (span.x, 0) - 0.5, MIN (span.y, 0) - 0.5, ABS (span.x) + 1,
                   ABS (span.y) + 1);
  cairo_set_line_width (cr, 4 * pixel);
  mc_cairo_color (cr, palette->outline, 1);
  cairo_stroke_preserve (cr);
  cairo_set_dash (cr, &dash, 1, 0);
  mc_cairo_stroke (cr, palette->text, 1, 2 * pixel);
}

static void
draw_par (cairo_t *cr, const McPalette *palette, const McMark *mark, double pixel)
{
  const int number = mark->number;
  const gboolean is_quiet = mark->cell.piece == MC_PIECE_LIT_BEACON && !mark->is_next;
  const McColor bright = mark->is_next ? palette->beam.body : palette->target.shine;
  const double radius = CLAMP (9 * pixel, 0.2, 0.56) * (is_quiet ? 0.85 : 1);
  const double offset = MIN (0.28 + radius, HALO_RADIUS - 0.03 - radius);
  const McVector at = { offset, -offset };

  if (number < 0)
    return;
  mc_path_disc (cr, at.x, at.y, radius);
  mc_cairo_color (cr, is_quiet ? palette->plinth.body : bright, 1);
  mc_cairo_fill_outlined (cr, palette);
  mc_path_number (cr, number, at, radius * (number < 10 ? 1.15 : 0.85));
  mc_cairo_fill (cr, is_quiet ? palette->brass.shine : palette->outline, 1);
}

static void
draw_glimmer (cairo_t *cr, const McPalette *palette, McCell cell)
{
  const McDrawnPiece figure = { palette, cell };
  McColor color = palette->text;
  const double strength = mc_shape_glow (&figure, &color);

  mc_cairo_halo (cr, (McVector){ 0, 0 }, HALO_RADIUS, color, strength);
  /* A vault's wall is for the light to find. */
  if (cell.piece != MC_PIECE_VAULT)
    mc_shape_draw_layer (cr, &figure, MC_LAYER_BASE);
  mc_shape_draw_layer (cr, &figure, MC_LAYER_TOP);
}

void
mc_draw_mark (cairo_t *cr, const McPalette *palette, const McMark *mark, double pixel)
{
  const McPoint span = { mark->to.x - mark->at.x, mark->to.y - mark->at.y };

  switch (mark->kind)
    {
    case MC_MARK_GHOST:
      if (mc_cell_has_trait (mark->cell, MC_TRAIT_PLAYERS))
        draw_players_ghost (cr, palette, mark->cell, pixel);
      else
        draw_ghost (cr, palette, mark->cell);
      break;
    case MC_MARK_REMOVAL:
      draw_removal (cr, palette);
      break;
    case MC_MARK_TRAIL:
      draw_trail (cr, palette, span, mark->color, pixel);
      break;
    case MC_MARK_HINT:
      draw_hint (cr, palette, pixel);
      break;
    case MC_MARK_PROBLEM:
      draw_problem (cr, palette, pixel);
      break;
    case MC_MARK_SELECTION:
      draw_selection (cr, palette, span, pixel);
      break;
    case MC_MARK_GLIMMER:
      if (mark->cell.piece != MC_PIECE_LIT_BEACON)
        draw_glimmer (cr, palette, mark->cell);
      draw_par (cr, palette, mark, pixel);
      break;
    case MC_MARK_FEED:
      mc_draw_feed (cr, palette, span, mark->color, pixel);
      break;
    case MC_MARK_PENCIL_PIECE:
      mc_draw_pencil_piece (cr, palette, mark->cell, pixel);
      break;
    case MC_MARK_PENCIL_CROSS:
      mc_draw_pencil_cross (cr, palette, pixel);
      break;
    case MC_MARK_RIVAL:
      mc_draw_rival (cr, palette, mark->cell, mark->number, pixel);
      break;
    case MC_MARK_UNUSED:
      mc_draw_unused (cr, palette, pixel);
      break;
    case MC_MARK_TINT:
      break;
    }
}

void
mc_draw_cursor (cairo_t *cr, const McPalette *palette, gboolean is_bold, double pixel)
{
  if (!is_bold)
    {
      mc_path_box (cr, -0.48, -0.48, 0.96, 0.96, 0.1);
      mc_cairo_stroke (cr, palette->text, 0.6, MIN (1.5 * pixel, 0.25));
      return;
    }
  for (int corner = 0; corner < MC_N_DIRECTIONS; corner++)
    {
      cairo_rotate (cr, G_PI_2);
      cairo_move_to (cr, 0.49, 0.2);
      cairo_arc (cr, 0.39, 0.39, 0.1, 0, G_PI_2);
      cairo_line_to (cr, 0.2, 0.49);
    }
  mc_cairo_stroke_outlined (cr, palette, palette->text, CLAMP (2.5 * pixel, 0.055, 0.25));
}

void
mc_draw_badge (cairo_t *cr, const McPalette *palette, int number, gboolean is_next, double angle)
{
  cairo_arc (cr, 0, 0, MC_BADGE_RADIUS, angle + BADGE_SHOULDER, angle - BADGE_SHOULDER);
  cairo_line_to (cr, MC_BADGE_TIP * cos (angle), MC_BADGE_TIP * sin (angle));
  cairo_close_path (cr);
  mc_cairo_color (cr,
                  is_next ? palette->beam.body
                          : mc_color_mix (palette->target.shade, palette->target.body, 0.7),
                  1);
  mc_cairo_fill_outlined (cr, palette);
  mc_path_disc (cr, 0, 0, 0.23);
  mc_cairo_fill (cr, is_next ? palette->beam.body : palette->target.shade, 1);
  mc_path_number (cr, number, (McVector){ 0, 0 }, number < 10 ? 0.24 : 0.19);
  mc_cairo_fill (cr, is_next ? palette->outline : palette->target.shine, 1);
}

gboolean
mc_badge_contains (double angle, McVector point)
{
  const double along = point.x * cos (angle) + point.y * sin (angle);
  const double aside = fabs (point.y * cos (angle) - point.x * sin (angle));
  const McVector shoulder = { MC_BADGE_RADIUS * cos (BADGE_SHOULDER),
                              MC_BADGE_RADIUS * sin (BADGE_SHOULDER) };

  return hypot (along, aside) <= MC_BADGE_RADIUS
         || (along >= shoulder.x
             && aside <= shoulder.y * (MC_BADGE_TIP - along) / (MC_BADGE_TIP - shoulder.x));
}

void
mc_draw_flying_lamp (cairo_t *cr, const McPalette *palette, McDirection heading)
{
  mc_cairo_halo (cr, (McVector){ 0, 0 }, MC_FLYING_LAMP_RADIUS, palette->beam.shade, 0.6);
  mc_cairo_halo (cr, (McVector){ 0, 0 }, 1, palette->beam.shine, 0.9);
  mc_shape_draw_layer (cr, &(McDrawnPiece){ palette, MC_CELL (MC_PIECE_LAMP, heading) },
                       MC_LAYER_TOP);
}

void
mc_draw_refusal (cairo_t *cr, const McPalette *palette, double age)
{
  const double alpha = mc_ease (1, 0.55, age);

  cairo_translate (cr, 0.08 * (1 - age) * sin (3 * MC_TURN * age), 0);
  path_cell (cr);
  mc_cairo_fill (cr, palette->danger, 0.2 * alpha);
  path_cell (cr);
  path_cross (cr, (McVector){ 0, 0 }, 0.17);
  mc_cairo_stroke (cr, palette->danger, alpha, 0.065);
}
