/* Doors and their switches. Both carry the same cogwheel with their number. */
#include "mc-shapes.h"

#define TEETH 8

static void
draw_cog (cairo_t *cr, const McDrawnPiece *figure, McVector middle, double radius,
          gboolean is_working)
{
  const McPalette *palette = figure->palette;
  const gboolean shines = is_working && palette->glows;

  for (int i = 0; i < 4 * TEETH; i++)
    {
      const double angle = (i - 0.5 + 2 * figure->pose) * MC_TURN / (4 * TEETH);
      const double reach = i % 4 < 2 ? radius : 0.78 * radius;

      cairo_line_to (cr, middle.x + reach * cos (angle), middle.y + reach * sin (angle));
    }
  cairo_close_path (cr);
  mc_cairo_gradient (cr, &palette->brass, (McVector){ 0, middle.y - (shines ? 0 : 1.5 * radius) },
                     (McVector){ 0, middle.y + (shines ? 3 : 1) * radius });
  mc_cairo_fill_outlined (cr, palette);
  mc_path_disc (cr, middle.x, middle.y, 0.64 * radius);
  mc_cairo_fill (cr, shines ? palette->text : palette->darkness, 1);
  mc_path_number (cr, figure->cell.variant + 1, middle, 0.86 * radius);
  mc_cairo_fill (cr, shines ? palette->darkness : palette->text, 1);
}

void
mc_draw_switch (cairo_t *cr, const McDrawnPiece *figure)
{
  draw_cog (cr, figure, (McVector){ 0, 0 }, 0.39, figure->lit);
}

void
mc_draw_door_base (cairo_t *cr, const McDrawnPiece *figure)
{
  cairo_rectangle (cr, -0.44, -0.44, 0.88, 0.88);
  mc_cairo_stroke (cr, figure->palette->wood.body, 0.8, 0.04);
}

/* Four leaves draw back into the corners, so that light may come from any side. A door that turned
 * to fit the rock beside it would tell where rock lies in the dark. */
void
mc_draw_door (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;
  const double open = mc_ease (0, 1, figure->pose), gap = 0.25 * open, side = 0.475 - gap;

  for (int leaf = 0; leaf < 4; leaf++)
    {
      cairo_save (cr);
      cairo_scale (cr, leaf % 2 == 0 ? 1 : -1, leaf < 2 ? 1 : -1);
      cairo_rectangle (cr, gap, gap, side, side);
      mc_cairo_color (cr, mc_color_mix (palette->wood.shine, palette->brass.shine, 0.3), 1);
      mc_cairo_fill_outlined (cr, palette);
      for (int plank = 1; 0.16 * plank < side - 0.02; plank++)
        mc_path_line (cr, MC_POINTS ({ gap + 0.16 * plank, gap }, { gap + 0.16 * plank, 0.47 }));
      mc_cairo_stroke (cr, palette->wood.shade, 1, 0.03);
      cairo_rectangle (cr, gap, 0.32, side, 0.08);
      mc_cairo_fill (cr, palette->steel.shade, 1);
      cairo_restore (cr);
    }
  draw_cog (cr, figure, (McVector){ -0.27 * open, -0.27 * open }, 0.33 - 0.1 * open, open > 0);
}
