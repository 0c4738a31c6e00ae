/* Doors and their switches, which carry the same number. */
#include "mc-shapes.h"

#define TEETH 8
#define JAMB 0.39
#define SILL 0.44

static void
draw_number (cairo_t *cr, const McDrawnPiece *figure, McVector middle, double radius,
             gboolean is_working)
{
  const McPalette *palette = figure->palette;
  const gboolean shines = is_working && palette->glows;

  mc_path_disc (cr, middle.x, middle.y, radius);
  mc_cairo_color (cr, shines ? palette->text : palette->darkness, 1);
  if (figure->cell.piece == MC_PIECE_DOOR)
    mc_cairo_fill_outlined (cr, palette);
  else
    cairo_fill (cr);
  mc_path_number (cr, figure->cell.variant + 1, middle, 1.34 * radius);
  mc_cairo_fill (cr, shines ? palette->darkness : palette->text, 1);
}

/* A cogwheel. */
void
mc_draw_switch (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;
  const gboolean shines = figure->lit && palette->glows;
  const double radius = 0.39;

  for (int i = 0; i < 4 * TEETH; i++)
    {
      const double angle = (i - 0.5 + 2 * figure->pose) * MC_TURN / (4 * TEETH);
      const double reach = i % 4 < 2 ? radius : 0.78 * radius;

      cairo_line_to (cr, reach * cos (angle), reach * sin (angle));
    }
  cairo_close_path (cr);
  mc_cairo_gradient (cr, &palette->brass, (McVector){ 0, shines ? 0 : -1.5 * radius },
                     (McVector){ 0, (shines ? 3 : 1) * radius });
  mc_cairo_fill_outlined (cr, palette);
  draw_number (cr, figure, (McVector){ 0, 0 }, 0.64 * radius, figure->lit);
}

/* The right one. It swings away from the viewer, so its free edge grows shorter. */
static void
draw_leaf (cairo_t *cr, const McPalette *palette, double open)
{
  const double edge = 0.2 * open, top = -0.4 + 0.26 * open, foot = SILL - 0.17 * open;

  cairo_move_to (cr, JAMB, SILL);
  cairo_line_to (cr, JAMB, -0.12);
  cairo_curve_to (cr, JAMB, -0.32, (JAMB + edge) / 2, top, edge, top);
  cairo_line_to (cr, edge, foot);
  cairo_close_path (cr);
  mc_cairo_color (cr, mc_color_mix (palette->wood.shine, palette->brass.shine, 0.3), 1);
  mc_cairo_fill_outlined (cr, palette);
  mc_path_line (cr, MC_POINTS ({ (JAMB + edge) / 2, top + 0.06 * (1 - open) },
                               { (JAMB + edge) / 2, (SILL + foot) / 2 - 0.02 }));
  mc_cairo_stroke (cr, palette->wood.shade, 1, 0.025);
  mc_path_line (cr, MC_POINTS ({ JAMB, 0.3 }, { edge + 0.03, foot - 0.13 }));
  mc_cairo_stroke (cr, palette->steel.shade, 1, 0.06);
}

static void
path_arch (cairo_t *cr, double reach)
{
  cairo_move_to (cr, -reach, SILL);
  cairo_arc (cr, 0, -0.02, reach, G_PI, 0);
  cairo_line_to (cr, reach, SILL);
}

/* Seen from the front, and under the beam, which may come from any side. A door that turned to fit
 * the rock beside it would tell where rock lies in the dark. */
void
mc_draw_door_base (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;

  path_arch (cr, JAMB);
  mc_cairo_fill (cr, palette->darkness, 0.6);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_save (cr);
      cairo_scale (cr, side, 1);
      draw_leaf (cr, palette, mc_ease (0, 1, figure->pose));
      cairo_restore (cr);
    }
  path_arch (cr, JAMB + 0.035);
  mc_cairo_stroke_outlined (cr, palette, palette->wood.shine, 0.08);
}

/* The number leaves the middle to the beam. */
void
mc_draw_door (cairo_t *cr, const McDrawnPiece *figure)
{
  const double open = mc_ease (0, 1, figure->pose);

  draw_number (cr, figure, (McVector){ -0.32 * open, -0.32 * open }, 0.22 - 0.06 * open, open > 0);
}
