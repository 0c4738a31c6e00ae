/* The bat. It sleeps with drooping wings, and flutters until it holds them high. */
#include "mc-shapes.h"

#include "mc-signs.h"

#define WING_BEATS 2.5

/* The right one. @lift runs from 0 to 1. */
static void
draw_wing (cairo_t *cr, const McPalette *palette, double lift)
{
  const McVector wrist = mc_vector_mix ((McVector){ 0.27, -0.1 }, (McVector){ 0.27, -0.2 }, lift);
  const McVector hip = { 0.05, 0.26 };
  const McVector tips[] = {
    mc_vector_mix ((McVector){ 0.45, 0.26 }, (McVector){ 0.48, -0.4 }, lift),
    mc_vector_mix ((McVector){ 0.3, 0.3 }, (McVector){ 0.47, 0.02 }, lift),
    mc_vector_mix ((McVector){ 0.17, 0.33 }, (McVector){ 0.29, 0.19 }, lift),
    hip,
  };

  mc_path_line (cr, MC_POINTS ({ 0.05, 0.02 }, wrist, tips[0]));
  for (int i = 1; i < 4; i++)
    {
      const McVector hollow = mc_vector_mix (mc_vector_mix (tips[i - 1], tips[i], 0.5), wrist, 0.3);

      cairo_curve_to (cr, hollow.x, hollow.y, hollow.x, hollow.y, tips[i].x, tips[i].y);
    }
  mc_cairo_color (cr, mc_color_mix (palette->fur.shade, palette->fur.body, 0.45), 1);
  mc_cairo_fill_outlined (cr, palette);
  for (int i = 0; i < 3; i++)
    mc_path_line (cr, MC_POINTS (wrist, tips[i]));
  mc_path_line (cr, MC_POINTS (wrist, { 0.05, 0.02 }));
  mc_cairo_stroke (cr, palette->fur.shine, 0.8, 0.022);
}

static void
draw_eye (cairo_t *cr, const McPalette *palette, double x, gboolean is_open)
{
  if (!is_open)
    {
      cairo_arc (cr, x, -0.06, 0.04, 0.2, G_PI - 0.2);
      mc_cairo_stroke (cr, palette->outline, 1, 0.026);
      return;
    }
  mc_path_disc (cr, x, -0.05, 0.06);
  mc_cairo_color (cr, palette->beam.shine, 1);
  mc_cairo_fill_outlined (cr, palette);
  mc_path_disc (cr, x, -0.05, 0.028);
  mc_cairo_fill (cr, palette->outline, 1);
}

void
mc_draw_bat (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;
  const gboolean is_awake = figure->pose > 0;

  for (int side = 0; side < 2; side++)
    {
      cairo_scale (cr, -1, 1);
      draw_wing (cr, palette, 0.5 - 0.5 * cos (WING_BEATS * MC_TURN * figure->pose));
    }
  mc_path_oval (cr, (McVector){ 0, 0.16 }, 0.12, 0.19);
  mc_path_oval (cr, (McVector){ 0, -0.04 }, 0.16, 0.14);
  mc_path_polygon (cr, MC_POINTS ({ -0.15, -0.06 }, { -0.15, -0.3 }, { -0.02, -0.15 }));
  mc_path_polygon (cr, MC_POINTS ({ 0.02, -0.15 }, { 0.15, -0.3 }, { 0.15, -0.06 }));
  mc_cairo_gradient (cr, &palette->fur, (McVector){ 0, -0.35 }, (McVector){ 0, 0.6 });
  mc_cairo_fill_outlined (cr, palette);
  draw_eye (cr, palette, -0.07, is_awake);
  draw_eye (cr, palette, 0.07, is_awake);
  if (is_awake)
    {
      mc_draw_status_badge (cr, palette, (McVector){ 0.31, 0.31 }, FALSE);
      return;
    }
  mc_path_line (cr, MC_POINTS ({ 0.26, -0.42 }, { 0.4, -0.42 }, { 0.26, -0.27 }, { 0.4, -0.27 }));
  mc_cairo_stroke (cr, palette->text, 1, 0.04);
}
