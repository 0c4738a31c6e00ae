/* The pieces that let some light through: splitters, prisms and filters. */
#include "mc-shapes.h"

#include "mc-signs.h"

/* A mirror with gaps, through which the beam is seen to go on. */
void
mc_draw_splitter (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;
  const McTones *tones = palette->glows ? &palette->glass : &palette->steel;

  mc_cairo_lean (cr, figure->cell.variant);
  if (palette->glows)
    {
      mc_path_line (cr, MC_POINTS ({ -0.5, 0 }, { 0.5, 0 }));
      mc_cairo_stroke (cr, tones->body, 1, 0.04);
    }
  for (int i = 0; i < 4; i++)
    mc_path_box (cr, -0.54 + 0.3 * i, -0.1, 0.18, 0.2, 0.025);
  mc_cairo_gradient (cr, tones, (McVector){ 0, -0.03 }, (McVector){ 0, 0.24 });
  mc_cairo_fill_outlined (cr, palette);
}

/* Two wedges back to back, since it works on both faces. */
void
mc_draw_prism (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;
  const McTones *tones = &palette->lights[figure->cell.color];
  const McVector left = { -0.6, 0 }, top = { 0, -0.25 }, right = { 0.6, 0 }, foot = { 0, 0.25 };

  cairo_save (cr);
  mc_cairo_lean (cr, figure->cell.variant);
  mc_path_polygon (cr, MC_POINTS (left, top, right, foot));
  mc_cairo_color (cr, tones->body, 1);
  mc_cairo_fill_outlined (cr, palette);
  mc_path_polygon (cr, MC_POINTS (left, top, { 0, 0 }));
  mc_cairo_fill (cr, tones->shine, 0.55);
  mc_path_polygon (cr, MC_POINTS (right, foot, { 0, 0 }));
  mc_cairo_fill (cr, mc_color_mix (tones->shade, palette->darkness, 0.3), 1);
  mc_path_line (cr, MC_POINTS ({ -0.54, 0 }, { 0.54, 0 }));
  mc_cairo_stroke (cr, tones->shine, 1, 0.035);
  cairo_restore (cr);
  mc_path_disc (cr, 0, 0, 0.225);
  mc_cairo_fill (cr, palette->darkness, 1);
  mc_draw_signs (cr, palette, (McSigns){ figure->cell.color },
                 (McVector){ 0, figure->cell.color == MC_RED ? -0.03 : 0 }, 0.31);
}

/* A pane of stained glass in four clamps, the same from every side. */
void
mc_draw_filter (cairo_t *cr, const McDrawnPiece *figure)
{
  const McPalette *palette = figure->palette;
  const McTones *tones = &palette->lights[figure->cell.color];

  mc_path_box (cr, -0.39, -0.39, 0.78, 0.78, 0.12);
  mc_cairo_fill (cr, palette->glows ? tones->shade : tones->body, palette->glows ? 0.68 : 0.5);
  for (int i = -1; i <= 1; i++)
    {
      mc_path_line (cr, MC_POINTS ({ 0.2 * i, -0.39 }, { 0.2 * i, 0.39 }));
      mc_path_line (cr, MC_POINTS ({ -0.39, 0.2 * i }, { 0.39, 0.2 * i }));
    }
  mc_cairo_stroke (cr, palette->glows ? tones->body : tones->shade, 0.7, 0.025);
  mc_path_box (cr, -0.39, -0.39, 0.78, 0.78, 0.12);
  mc_cairo_stroke_outlined (cr, palette, tones->body, 0.07);
  for (int corner = 0; corner < MC_N_DIRECTIONS; corner++)
    {
      cairo_rotate (cr, G_PI_2);
      mc_path_polygon (cr, MC_POINTS ({ 0.46, 0.46 }, { 0.2, 0.46 }, { 0.2, 0.34 }, { 0.34, 0.2 },
                                      { 0.46, 0.2 }));
    }
  mc_cairo_color (cr, palette->plinth.body, 1);
  mc_cairo_fill_outlined (cr, palette);
  mc_draw_signs (cr, palette, (McSigns){ figure->cell.color, .has_plate = TRUE },
                 (McVector){ 0, 0 }, 0.29);
}
