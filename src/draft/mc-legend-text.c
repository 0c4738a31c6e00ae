#include "mc-legend-text.h"

#include "mc-grid-text.h"
#include "mc-rewrite.h"

#define UNKNOWN MC_CELL (MC_PIECE_UNKNOWN, 0)
#define UNDEFINED MC_CELL (MC_PIECE_WALL, 0)

static gboolean
is_sound (const McLegend *legend, int letter)
{
  return mc_legend_has (legend, letter) && legend->cells[letter].piece != MC_PIECE_UNKNOWN;
}

static int
letter_of (const McLine *line)
{
  return line->kind == MC_LINE_LEGEND ? *line->key.start : 0;
}

McLegend
mc_legend_text_read (const char *text)
{
  McLegend legend = { 0 };

  for (McLine line = mc_lines_begin (text); mc_lines_next (&line);)
    if (line.kind == MC_LINE_LEGEND && !is_sound (&legend, letter_of (&line)))
      {
        g_autofree char *words = mc_span_dup (line.value);
        McCell *cell = &legend.cells[letter_of (&line)];

        if (!mc_cell_from_words (words, cell, NULL, NULL))
          *cell = UNKNOWN;
      }
  return legend;
}

/* The letters that @grid still uses in their old meaning, and those that @old never used. */
static McLegend
keep_letters (const McLegend *legend, const McGrid *old, const McGrid *grid)
{
  McLegend kept = *legend;

  for (int i = 0; old != NULL && i < mc_grid_n_cells (old); i++)
    kept.cells[mc_cell_get_letter (old->cells[i])] = UNDEFINED;
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      const McCell cell = grid->cells[i];
      const int letter = mc_cell_get_letter (cell);

      if (letter != 0
          && (cell.piece == MC_PIECE_UNKNOWN || mc_cell_equal (legend->cells[letter], cell)))
        kept.cells[letter] = mc_legend_has (legend, letter) ? legend->cells[letter] : UNKNOWN;
    }
  return kept;
}

static gboolean
names (const McLegend *legend, McCell cell)
{
  for (int letter = 'A'; letter <= 'z'; letter++)
    if (mc_cell_equal (legend->cells[letter], cell))
      return TRUE;
  return FALSE;
}

/* A turned piece takes its letter along, and so does one from another level. */
static gboolean
may_take_along (const McLegend *legend, McCell cell)
{
  const int letter = mc_cell_get_letter (cell);

  if (!mc_legend_has (legend, letter))
    return mc_cell_needs_letter (cell);
  return legend->cells[letter].piece == cell.piece && legend->cells[letter].color == cell.color;
}

gboolean
mc_legend_fit (McLegend *legend, const McGrid *old, McGrid *grid)
{
  const McLegend kept = keep_letters (legend, old, grid);
  McLegend fitted = kept;
  gboolean has_enough = TRUE;

  for (McCell *cell = grid->cells; cell < grid->cells + mc_grid_n_cells (grid); cell++)
    {
      const int letter = mc_cell_get_letter (*cell);

      if (letter == 0 || cell->piece == MC_PIECE_UNKNOWN)
        continue;
      if (!mc_legend_has (&fitted, letter) && may_take_along (legend, *cell)
          && !names (&kept, *cell))
        fitted.cells[letter] = *cell;
      else if (!mc_legend_has (&fitted, letter) || !mc_cell_equal (fitted.cells[letter], *cell))
        *cell = mc_cell_with_letter (*cell, 0);
    }
  for (McCell *cell = grid->cells; cell < grid->cells + mc_grid_n_cells (grid); cell++)
    if (mc_cell_get_letter (*cell) == 0 && mc_cell_needs_letter (*cell))
      {
        *cell = mc_cell_with_letter (*cell, mc_legend_assign (&fitted, *cell));
        has_enough &= mc_cell_get_letter (*cell) != 0;
      }
  *legend = fitted;
  return has_enough;
}

static void
append_line (const McLegend *legend, int letter, GString *text)
{
  g_autofree char *words = mc_cell_to_words (legend->cells[letter]);

  g_string_append_printf (text, "%c = %s", letter, words);
}

void
mc_legend_text_append (const McLegend *legend, GString *text)
{
  const gsize start = text->len;

  for (int letter = 'A'; letter <= 'z'; letter++)
    if (is_sound (legend, letter))
      {
        append_line (legend, letter, text);
        g_string_append_c (text, '\n');
      }
  if (text->len > start)
    g_string_append_c (text, '\n');
}

static gboolean
is_empty (const McLine *line)
{
  return line->kind == MC_LINE_BLANK && !line->parts.opens && !line->parts.closes;
}

/* Finds the last legend line, or else the first row. Returns: whether an empty line precedes it. */
static gboolean
find_place (const char *text, McLine *place)
{
  gboolean was_empty = FALSE, follows_gap = FALSE;

  *place = (McLine){ 0 };
  for (McLine line = mc_lines_begin (text); mc_lines_next (&line); was_empty = is_empty (&line))
    if (line.kind == MC_LINE_LEGEND || (line.kind == MC_LINE_ROW && place->number == 0))
      {
        *place = line;
        follows_gap = was_empty;
      }
  return follows_gap;
}

static char *
add_line (const char *text, const McLegend *legend, int letter)
{
  McRewrite rewrite = mc_rewrite_begin (text);
  McLine place;
  const gboolean follows_gap = find_place (text, &place);

  if (place.kind == MC_LINE_LEGEND)
    {
      mc_rewrite_keep (&rewrite, place.parts.body.end);
      mc_rewrite_break_line (&rewrite, &place);
      append_line (legend, letter, rewrite.out);
      return mc_rewrite_finish (&rewrite);
    }
  mc_rewrite_keep (&rewrite, place.parts.body.start);
  append_line (legend, letter, rewrite.out);
  if (follows_gap)
    mc_rewrite_add_empty_line (&rewrite, &place);
  mc_rewrite_break_line (&rewrite, &place);
  return mc_rewrite_finish (&rewrite);
}

/* Dropping lines from between two empty ones leaves one of those. */
static char *
change_lines (const char *text, const McLegend *old, const McLegend *legend)
{
  McRewrite rewrite = mc_rewrite_begin (text);
  gboolean ends_in_gap = FALSE, has_dropped = FALSE;

  for (McLine line = mc_lines_begin (text); mc_lines_next (&line);)
    {
      const int letter = letter_of (&line);
      const gboolean is_gone = letter != 0 && !mc_legend_has (legend, letter);

      if (is_gone || (has_dropped && ends_in_gap && is_empty (&line)))
        mc_rewrite_drop_line (&rewrite, &line);
      else
        ends_in_gap = is_empty (&line);
      has_dropped = is_gone;
      if (is_sound (legend, letter) && mc_legend_has (old, letter)
          && !mc_cell_equal (old->cells[letter], legend->cells[letter]))
        {
          g_autofree char *words = mc_cell_to_words (legend->cells[letter]);

          mc_rewrite_drop (&rewrite, line.value);
          g_string_append (rewrite.out, words);
        }
    }
  return mc_rewrite_finish (&rewrite);
}

char *
mc_legend_text_write (const char *text, const McLegend *legend)
{
  const McLegend old = mc_legend_text_read (text);
  g_autofree char *longer = g_strdup (text);

  for (int letter = 'A'; letter <= 'z'; letter++)
    if (is_sound (legend, letter) && !mc_legend_has (&old, letter))
      {
        g_autofree char *shorter = longer;

        longer = add_line (shorter, legend, letter);
      }
  return change_lines (longer, &old, legend);
}
