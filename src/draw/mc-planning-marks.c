#include "mc-planning-marks.h"

#include "mc-signs.h"

#define FEED_SIGN_SIZE 0.21

/* An empty lane. Its arrowheads lie between cells, clear of the pieces. A coloured one has hollow
 * signs, as a goal has for what it lacks, in every third cell. */
void
mc_draw_feed (cairo_t *cr, const McPalette *palette, McPoint span, McLightColor color, double pixel)
{
  const int n_cells = MAX (ABS (span.x), ABS (span.y));
  const McColor ink = color == MC_NO_COLOR ? palette->target.body : palette->lights[color].body;

  cairo_save (cr);
  cairo_rotate (cr, atan2 (span.y, span.x));
  mc_path_polygon (cr, MC_POINTS ({ 0, 0 }, { 0.17, -0.17 }, { n_cells - 0.17, -0.17 },
                                  { n_cells, 0 }, { n_cells - 0.17, 0.17 }, { 0.17, 0.17 }));
  mc_cairo_fill (cr, ink, 0.2);
  for (int i = 0; i < n_cells; i++)
    mc_path_line (cr, MC_POINTS ({ i + 0.42, -0.15 }, { i + 0.57, 0 }, { i + 0.42, 0.15 }));
  mc_cairo_stroke_outlined (cr, palette, ink, MAX (0.06, 1.3 * pixel));
  cairo_restore (cr);
  for (int i = n_cells - 1; color != MC_NO_COLOR && i > 0; i -= 3)
    mc_draw_signs (
        cr, palette, (McSigns){ color, color, .is_upright = span.x == 0, .has_plate = TRUE },
        (McVector){ (double) span.x * i / n_cells, (double) span.y * i / n_cells }, FEED_SIGN_SIZE);
}

/* A dark edge keeps it clear of a beam underneath. */
static void
stroke_note (cairo_t *cr, const McPalette *palette, McColor ink, double pixel)
{
  const double width = MAX (0.06, 1.4 * pixel);

  mc_cairo_color (cr, palette->outline, 0.7);
  cairo_set_line_width (cr, width + 0.13);
  cairo_stroke_preserve (cr);
  mc_cairo_stroke (cr, ink, 1, width);
}

/* The bare figure of one of the player's pieces: a stroke, a broken stroke, or a lozenge. */
static void
draw_figure (cairo_t *cr, const McPalette *palette, McCell cell, McColor ink, double pixel)
{
  cairo_save (cr);
  mc_cairo_lean (cr, cell.variant);
  if (cell.piece == MC_PIECE_PRISM)
    mc_path_polygon (cr, MC_POINTS ({ -0.52, 0 }, { 0, -0.24 }, { 0.52, 0 }, { 0, 0.24 }));
  else if (cell.piece == MC_PIECE_SPLITTER)
    for (int i = -1; i <= 1; i++)
      mc_path_line (cr, MC_POINTS ({ 0.36 * i - 0.08, 0 }, { 0.36 * i + 0.08, 0 }));
  else
    mc_path_line (cr, MC_POINTS ({ -0.44, 0 }, { 0.44, 0 }));
  stroke_note (cr, palette, ink, pixel);
  cairo_restore (cr);
  mc_draw_signs (cr, palette, (McSigns){ cell.color, .has_plate = TRUE }, (McVector){ 0, 0 }, 0.29);
}

void
mc_draw_pencil_piece (cairo_t *cr, const McPalette *palette, McCell cell, double pixel)
{
  draw_figure (cr, palette, cell, palette->text, pixel);
}

void
mc_draw_pencil_cross (cairo_t *cr, const McPalette *palette, double pixel)
{
  mc_path_line (cr, MC_POINTS ({ -0.17, -0.17 }, { 0.17, 0.17 }));
  mc_path_line (cr, MC_POINTS ({ -0.17, 0.17 }, { 0.17, -0.17 }));
  stroke_note (cr, palette, palette->text, pixel);
}

/* Each slant has its own corners for the number, and a mirror another than the other pieces. */
void
mc_draw_rival (cairo_t *cr, const McPalette *palette, McCell cell, int number, double pixel)
{
  const double radius = CLAMP (7 * pixel, 0.17, 0.25);
  const double y = (cell.piece == MC_PIECE_MIRROR ? -1 : 1) * (0.48 - radius);
  const McVector at = { cell.variant == MC_SLASH ? -y : y, y };

  draw_figure (cr, palette, cell, palette->tint, pixel);
  mc_path_disc (cr, at.x, at.y, radius);
  mc_cairo_color (cr, palette->tint, 1);
  mc_cairo_fill_outlined (cr, palette);
  mc_path_number (cr, number, at, radius * (number < 10 ? 1.2 : 0.9));
  mc_cairo_fill (cr, palette->outline, 1);
}

/* The sign for "none", in a corner. */
void
mc_draw_unused (cairo_t *cr, const McPalette *palette, double pixel)
{
  const double radius = CLAMP (6 * pixel, 0.14, 0.24);

  cairo_translate (cr, radius - 0.46, radius - 0.46);
  cairo_scale (cr, radius, radius);
  mc_path_disc (cr, 0, 0, 1.15);
  mc_cairo_fill (cr, palette->outline, 1);
  mc_path_disc (cr, 0, 0, 0.75);
  mc_path_line (cr, MC_POINTS ({ -0.5, 0.5 }, { 0.5, -0.5 }));
  mc_cairo_stroke (cr, palette->faint_text, 1, 0.27);
}
