#include "mc-signs.h"

static void
path_sign (cairo_t *cr, McLightColor primary)
{
  if (primary == MC_RED)
    mc_path_polygon (cr, MC_POINTS ({ 0, -0.44 }, { 0.45, 0.38 }, { -0.45, 0.38 }));
  else if (primary == MC_GREEN)
    mc_path_disc (cr, 0, 0, 0.35);
  else
    cairo_rectangle (cr, -0.38, -0.38, 0.76, 0.76);
}

static void
draw_sign (cairo_t *cr, const McPalette *palette, McSigns signs, McLightColor primary)
{
  const McTones *tones = &palette->lights[primary];
  const McColor color =
      palette->glows ? mc_color_mix (tones->body, tones->shine, 0.3) : tones->shade;

  path_sign (cr, primary);
  if ((signs.missing & primary) != 0)
    {
      cairo_clip_preserve (cr);
      mc_cairo_stroke (cr, color, 1, 0.28);
      return;
    }
  mc_cairo_color (cr, mc_color_mix (palette->darkness, tones->shade, palette->glows ? 0.3 : 0), 1);
  cairo_set_line_width (cr, 0.26);
  cairo_stroke_preserve (cr);
  mc_cairo_fill (cr, color, 1);
  if ((signs.surplus & primary) == 0)
    return;
  mc_path_line (cr, MC_POINTS ({ -0.44, 0.44 }, { 0.44, -0.44 }));
  mc_cairo_color (cr, palette->darkness, 1);
  cairo_set_line_width (cr, 0.22);
  cairo_stroke_preserve (cr);
  mc_cairo_stroke (cr, palette->text, 1, 0.11);
}

void
mc_draw_signs (cairo_t *cr, const McPalette *palette, McSigns signs, McVector middle, double size)
{
  const McLightColor shown = signs.color | signs.surplus;
  const int n_signs = __builtin_popcount (shown);
  const double pitch = signs.has_plate ? 1.14 : 1;
  double place = pitch * (1 - n_signs) / 2;

  if (signs.has_plate && n_signs > 0)
    {
      const double length = (n_signs * pitch + 0.06) * size, breadth = 1.12 * size;
      const double width = signs.is_upright ? breadth : length;
      const double height = signs.is_upright ? length : breadth;

      mc_path_box (cr, middle.x - width / 2, middle.y - height / 2, width, height, 0.3 * size);
      mc_cairo_color (cr, palette->darkness, 1);
      mc_cairo_fill_outlined (cr, palette);
    }
  for (guint primary = MC_RED; primary <= MC_BLUE; primary <<= 1)
    if ((shown & primary) != 0)
      {
        cairo_save (cr);
        cairo_translate (cr, middle.x, middle.y);
        cairo_scale (cr, size, size);
        cairo_translate (cr, signs.is_upright ? 0 : place, signs.is_upright ? place : 0);
        draw_sign (cr, palette, signs, primary);
        cairo_restore (cr);
        place += pitch;
      }
}

void
mc_draw_status_badge (cairo_t *cr, const McPalette *palette, McVector middle, gboolean is_good)
{
  cairo_save (cr);
  cairo_translate (cr, middle.x, middle.y);
  cairo_scale (cr, 0.9, 0.9);
  mc_path_disc (cr, 0, 0, 0.165);
  mc_cairo_color (cr, is_good ? palette->text : palette->lights[MC_RED].shade, 1);
  mc_cairo_fill_outlined (cr, palette);
  if (is_good)
    mc_path_line (cr, MC_POINTS ({ -0.08, 0.01 }, { -0.025, 0.07 }, { 0.08, -0.06 }));
  else
    {
      mc_path_line (cr, MC_POINTS ({ 0, -0.095 }, { 0, 0.005 }));
      mc_path_line (cr, MC_POINTS ({ 0, 0.095 }, { 0, 0.096 }));
    }
  mc_cairo_stroke (cr, is_good ? palette->outline : palette->text, 1, 0.06);
  cairo_restore (cr);
}
