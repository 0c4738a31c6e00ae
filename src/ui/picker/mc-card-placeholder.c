#include "mc-card-placeholder.h"

#include "mc-palette.h"

#include <math.h>

#define N_ARCHES 4
#define N_CORNERS 15

static void
trace_arch (cairo_t *cr, GRand *random, double width, double height, double size)
{
  const double lean = g_rand_double_range (random, -0.04, 0.04) * width;

  for (int i = 0; i < N_CORNERS; i++)
    {
      const double angle = 2 * G_PI * (i + g_rand_double_range (random, -0.3, 0.3)) / N_CORNERS;
      const double reach = size * g_rand_double_range (random, 0.86, 1.1);

      cairo_line_to (cr, width / 2 + lean + cos (angle) * reach * width / 2,
                     height / 2 + sin (angle) * reach * height * 0.66);
    }
  cairo_close_path (cr);
}

void
mc_card_placeholder_paint (cairo_t *cr, int width, int height, guint seed, gboolean is_open)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  const McPalette *palette = &mc_palette_screen;
  const McColor outside =
      mc_color_mix (palette->darkness, palette->ground[MC_BIOME_PLAIN].rock, 0.34);
  const McColor inside =
      is_open ? mc_color_mix (palette->darkness, palette->beam.shade, 0.6) : palette->darkness;

  for (int arch = 0; arch <= N_ARCHES; arch++)
    {
      const double depth = (double) arch / N_ARCHES;
      const McColor color = mc_color_mix (outside, inside, is_open ? depth * depth : depth);

      cairo_set_source_rgb (cr, color.red, color.green, color.blue);
      if (arch == 0)
        cairo_rectangle (cr, 0, 0, width, height);
      else
        trace_arch (cr, random, width, height, 1.16 - 0.88 * depth);
      cairo_fill (cr);
    }
}
