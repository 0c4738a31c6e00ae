#include "mc-clip-text.h"

#include "mc-grid-clip.h"
#include "mc-grid-text.h"
#include "mc-lines.h"

/* Where all rows are equally wide, `~~~` is water and no fence. */
static gboolean
is_rectangle (const char *text)
{
  int width = 0;

  for (McLine line = mc_lines_begin (text); mc_lines_next (&line);)
    {
      const int own_width = mc_row_width (mc_span_trim (line.whole));

      if (line.kind == MC_LINE_LEGEND || own_width == 0)
        continue;
      if (width > 0 && own_width != width)
        return FALSE;
      width = own_width;
    }
  return TRUE;
}

/* A few letters without a legend come along, as problems, unless the rows are as ragged as prose.
 */
static gboolean
is_made_of_pieces (const McGrid *clip, gboolean is_even)
{
  int n_letters = 0;

  for (int i = 0; i < mc_grid_n_cells (clip); i++)
    if (clip->cells[i].piece == MC_PIECE_UNKNOWN)
      {
        if (!is_even || mc_cell_get_letter (clip->cells[i]) == 0)
          return FALSE;
        n_letters++;
      }
  return 2 * n_letters < mc_grid_n_cells (clip);
}

McGrid *
mc_clip_text_read (const char *text)
{
  g_autoptr (GString) walled = g_string_new (NULL);
  const gboolean is_even = is_rectangle (text);

  /* Between walls, even a single symbol is a row. */
  for (McLine line = mc_lines_begin (text); mc_lines_next (&line);)
    {
      const McSpan whole = mc_span_trim (line.whole);
      const McSpan row = is_even && mc_span_first (whole) == '~' ? whole : line.content;

      if (mc_span_length (line.note) > 0 || line.kind == MC_LINE_FIELD)
        return NULL;
      if (mc_span_length (row) > 0)
        g_string_append_printf (walled, line.kind == MC_LINE_LEGEND ? "%.*s\n" : "█%.*s█\n",
                                mc_span_length (row), row.start);
    }

  g_autoptr (McGrid) grid =
      mc_grid_text_exists (walled->str) ? mc_grid_text_read (walled->str) : NULL;
  if (grid == NULL || grid->width < 3)
    return NULL;

  g_autoptr (McGrid) clip =
      mc_grid_clip_copy (grid, (McCellRect){ { 1, 0 }, { grid->width - 2, grid->height - 1 } });
  return is_made_of_pieces (clip, is_even) ? g_steal_pointer (&clip) : NULL;
}
