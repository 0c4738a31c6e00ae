#include "mc-text-picture.h"

#define ACROSS ((1U << MC_LEFT) | (1U << MC_RIGHT))

static gunichar
symbol_with_beam (const McLevel *level, McCell cell, int index, guint entered)
{
  if (mc_cell_has_trait (cell, MC_TRAIT_PLAYERS))
    return mc_cell_to_symbol (mc_stock_piece (MC_STOCK_MIRROR, cell.variant));
  if (cell.piece != MC_PIECE_FLOOR || entered == 0)
    return mc_level_symbol_at (level, index);
  if ((entered & ~ACROSS) == 0)
    return U'─';
  return (entered & ACROSS) == 0 ? U'│' : U'┼';
}

static void
append_ruler (GString *text, int width)
{
  g_string_append (text, "   ");
  for (int x = 0; x < width; x += 5)
    g_string_append_printf (text, "%-*d", x + 5 < width ? 5 : 1, x);
  g_string_append_c (text, '\n');
}

void
mc_say_picture (const McLevel *level, const McGrid *grid, const McBeam *beam)
{
  g_autoptr (GString) text = g_string_new ("\n");

  append_ruler (text, grid->width);
  for (int y = 0, i = 0; y < grid->height; y++)
    {
      g_string_append_printf (text, "%2d ", y);
      for (int x = 0; x < grid->width; x++, i++)
        g_string_append_unichar (
            text, symbol_with_beam (level, grid->cells[i], i, mc_beam_directions_at (beam, i)));
      g_string_append_c (text, '\n');
    }
  g_print ("%s\n", text->str);
}
