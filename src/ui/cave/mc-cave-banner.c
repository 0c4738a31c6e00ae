#include "mc-cave-banner.h"

#include "mc-painter.h"
#include "mc-pixels.h"

#include <math.h>

/* From snow on the left to desert on the right. */
static const char *const rows[] = {
  "███♣..██████..♣██████..♣███", "█♣...╱.....~~~~.\\██◆♣.....█", "█......███.~~~~~.████.1..\\♣",
  "█►.../.♣███..~~~..█♣...█..█", "██.....████♣....\\...1.██.▽█", "████♣███████..████....███.█",
};

static McGrid *
make_grid (void)
{
  McGrid *grid = mc_grid_new ((int) g_utf8_strlen (rows[0], -1), G_N_ELEMENTS (rows));

  for (int y = 0; y < grid->height; y++)
    for (int x = 0; x < grid->width; x++)
      {
        McCell *cell = &grid->cells[mc_grid_index (grid, (McPoint){ x, y })];

        mc_cell_from_symbol (g_utf8_get_char (g_utf8_offset_to_pointer (rows[y], x)), cell);
        cell->look = MC_LOOK_COLDEST + x * (MC_LOOK_HOTTEST - MC_LOOK_COLDEST) / (grid->width - 1);
      }
  mc_grid_survey (grid);
  return grid;
}

void
mc_cave_banner_draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  g_autoptr (McGrid) grid = make_grid ();
  g_auto (McBeam) beam = MC_BEAM_INIT;
  const double scale = mc_widget_get_scale (GTK_WIDGET (area));
  /* The picture keeps its cells' size, and a narrow window shows the middle of it. */
  const double full_width = MAX (width, (double) height * grid->width / grid->height);

  mc_beam_trace (&beam, grid);
  cairo_translate (cr, trunc (scale * (width - full_width) / 2) / scale, 0);
  mc_paint_scene (cr, &(McScene){ grid, &beam }, full_width, height);
}
