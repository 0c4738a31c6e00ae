#include "mc-grid-text.h"

#include "mc-grid-edit.h"
#include "mc-legend-text.h"
#include "mc-rewrite.h"

#define BLANK_WIDTH 15
#define BLANK_HEIGHT 11

typedef struct
{
  McRewrite rewrite;
  McLegend legend; /* of the old text */
  const McGrid *old, *grid;
  McPoint shift;
  gboolean mends; /* also writes the rows that are the same */
} Writer;

static gboolean
next_row (McLine *line)
{
  while (mc_lines_next (line))
    if (line->kind == MC_LINE_ROW)
      return TRUE;
  return FALSE;
}

gboolean
mc_grid_text_exists (const char *text)
{
  McLine line = mc_lines_begin (text);

  return next_row (&line);
}

static McCell
read_cell (const McLegend *legend, gunichar symbol)
{
  const int letter = symbol < MC_LEGEND_SIZE && g_ascii_isalpha (symbol) ? (int) symbol : 0;
  McCell cell;

  if (mc_legend_has (legend, symbol))
    return mc_cell_with_letter (legend->cells[symbol], letter);
  if (!mc_cell_from_symbol (symbol, &cell) && !mc_cell_from_stand_in (symbol, &cell))
    return mc_cell_with_letter (MC_CELL (MC_PIECE_UNKNOWN, 0), letter);
  if (cell.piece != MC_PIECE_MIRROR && !mc_cell_has_trait (cell, MC_TRAIT_IN_LEVELS))
    return MC_CELL (MC_PIECE_UNKNOWN, 0);
  return cell.piece == MC_PIECE_MIRROR ? MC_CELL (MC_PIECE_FIXED_MIRROR, cell.variant) : cell;
}

static McPoint
measure (const char *text)
{
  McPoint size = { 0, 0 };

  for (McLine line = mc_lines_begin (text); next_row (&line); size.y++)
    size.x = MAX (size.x, mc_row_width (line.content));
  return size;
}

/* The column of a row's first symbol: 1 if the row lacks its left wall. */
static int
first_column (McSpan row, int width)
{
  return !mc_symbol_is_wall (mc_span_first (row)) && mc_symbol_is_wall (mc_span_last (row))
         && mc_row_width (row) < width;
}

static gboolean
is_stand_in (const McLegend *legend, gunichar symbol)
{
  McCell cell;

  return !mc_legend_has (legend, symbol) && mc_cell_from_stand_in (symbol, &cell);
}

/* @unaimed collects the places of the targets whose symbol gives no direction. */
static void
read_row (McSpan row, const McLegend *legend, McGrid *grid, int y, GArray *unaimed)
{
  McPoint at = { first_column (row, grid->width), y };

  for (gunichar symbol; (symbol = mc_row_next_symbol (&row)) != 0; at.x++)
    {
      const McCell cell = grid->cells[mc_grid_index (grid, at)] = read_cell (legend, symbol);

      if (cell.piece == MC_PIECE_TARGET && is_stand_in (legend, symbol))
        g_array_append_val (unaimed, at);
    }
}

/* Turns each target to receive a beam along its longest free line. */
static void
aim_targets (McGrid *grid, const GArray *unaimed)
{
  for (guint i = 0; i < unaimed->len; i++)
    {
      const McPoint at = g_array_index (unaimed, McPoint, i);

      grid->cells[mc_grid_index (grid, at)].variant =
          mc_direction_opposite (mc_grid_edit_longest_view (grid, at));
    }
}

McGrid *
mc_grid_text_read (const char *text)
{
  const McPoint size = measure (text);

  if (size.y == 0)
    return mc_grid_edit_new_room (BLANK_WIDTH, BLANK_HEIGHT);
  if (size.x > MC_GRID_TEXT_MAX_SIDE || size.y > MC_GRID_TEXT_MAX_SIDE)
    return NULL;

  const McLegend legend = mc_legend_text_read (text);
  McGrid *grid = mc_grid_new (MAX (size.x, 1), size.y);
  g_autoptr (GArray) unaimed = g_array_new (FALSE, FALSE, sizeof (McPoint));
  int y = 0;
  for (McLine line = mc_lines_begin (text); next_row (&line);)
    read_row (line.content, &legend, grid, y++, unaimed);
  aim_targets (grid, unaimed);
  mc_grid_survey (grid);
  return grid;
}

static void
append_cell (McCell cell, GString *text)
{
  const gunichar letter = mc_cell_get_letter (cell);

  g_string_append_unichar (text, letter != 0 ? letter : mc_cell_to_symbol (cell));
}

static void
append_row (const McGrid *grid, int y, GString *text)
{
  for (int x = 0; x < grid->width; x++)
    append_cell (mc_grid_get (grid, (McPoint){ x, y }), text);
}

char *
mc_grid_text_new (const McGrid *grid)
{
  g_autoptr (McGrid) lettered = mc_grid_copy (grid);
  GString *text = g_string_new (NULL);
  McLegend legend = { 0 };

  mc_legend_fit (&legend, NULL, lettered);
  mc_legend_text_append (&legend, text);
  for (int y = 0; y < grid->height; y++)
    {
      append_row (lettered, y, text);
      g_string_append_c (text, '\n');
    }
  return g_string_free (text, FALSE);
}

static gboolean
is_same_cell (McCell a, McCell b)
{
  return mc_cell_equal (a, b) && mc_cell_get_letter (a) == mc_cell_get_letter (b);
}

static gboolean
is_same_row (const Writer *self, int old_y)
{
  if (self->shift.x != 0 || self->old->width != self->grid->width)
    return FALSE;
  for (int x = 0; x < self->grid->width; x++)
    if (!is_same_cell (mc_grid_get (self->old, (McPoint){ x, old_y }),
                       mc_grid_get (self->grid, (McPoint){ x, old_y + self->shift.y })))
      return FALSE;
  return TRUE;
}

static gboolean
changes_rows (const Writer *self)
{
  if (self->shift.y != 0 || self->old->height != self->grid->height)
    return TRUE;
  for (int y = 0; y < self->old->height; y++)
    if (!is_same_row (self, y))
      return TRUE;
  return FALSE;
}

/* Writes @cell as the next symbol of @row spells it, if that is the same cell. */
static void
write_cell (Writer *self, McCell cell, McSpan *row)
{
  const char *start = row->start;
  const gunichar symbol = mc_row_next_symbol (row);

  if (symbol != 0 && symbol != '/' && symbol != '\\' && !is_stand_in (&self->legend, symbol)
      && is_same_cell (read_cell (&self->legend, symbol), cell))
    mc_rewrite_append (&self->rewrite, (McSpan){ start, row->start });
  else
    append_cell (cell, self->rewrite.out);
}

static void
replace_row (Writer *self, McSpan row, int y)
{
  McSpan nothing = { row.start, row.start };
  const int start = self->shift.x + first_column (row, self->old->width);

  mc_rewrite_drop (&self->rewrite, row);
  for (int x = start; x < 0; x++)
    mc_row_next_symbol (&row);
  for (int x = 0; x < self->grid->width; x++)
    write_cell (self, mc_grid_get (self->grid, (McPoint){ x, y }), x < start ? &nothing : &row);
}

static void
add_rows_above (Writer *self, const McLine *first)
{
  for (int y = 0; y < self->shift.y; y++)
    {
      mc_rewrite_keep (&self->rewrite, first->parts.body.start);
      append_row (self->grid, y, self->rewrite.out);
      mc_rewrite_break_line (&self->rewrite, first);
    }
}

static void
add_rows_below (Writer *self, const McLine *last)
{
  for (int y = self->old->height + self->shift.y; y < self->grid->height; y++)
    {
      mc_rewrite_keep (&self->rewrite, last->parts.body.end);
      mc_rewrite_break_line (&self->rewrite, last);
      append_row (self->grid, y, self->rewrite.out);
    }
}

/* What these mean depends on the other rows, so they are spelled out before those change. */
static gboolean
has_stand_ins (const McLegend *legend, McSpan row)
{
  for (gunichar symbol; (symbol = mc_row_next_symbol (&row)) != 0;)
    if (is_stand_in (legend, symbol))
      return TRUE;
  return FALSE;
}

static void
write_line (Writer *self, const McLine *line, int old_y)
{
  const int y = old_y + self->shift.y;

  if (old_y == 0)
    add_rows_above (self, line);
  if (y < 0 || y >= self->grid->height)
    mc_rewrite_drop_line (&self->rewrite, line);
  else if (self->mends || !is_same_row (self, old_y)
           || has_stand_ins (&self->legend, line->content))
    replace_row (self, line->content, y);
  if (old_y == self->old->height - 1)
    add_rows_below (self, line);
}

static char *
append_grid (const char *text, const McGrid *grid)
{
  McRewrite rewrite = mc_rewrite_begin (text);

  mc_rewrite_keep (&rewrite, text + strlen (text));
  if (*text != '\0' && !g_str_has_suffix (text, "\n\n"))
    mc_rewrite_end_line (&rewrite);
  for (int y = 0; y < grid->height; y++)
    {
      append_row (grid, y, rewrite.out);
      mc_rewrite_end_line (&rewrite);
    }
  return mc_rewrite_finish (&rewrite);
}

static char *
write_rows (const char *text, Writer *writer)
{
  int old_y = 0;

  if (!mc_grid_text_exists (text))
    return append_grid (text, writer->grid);
  writer->rewrite = mc_rewrite_begin (text);
  for (McLine line = mc_lines_begin (text); next_row (&line);)
    write_line (writer, &line, old_y++);
  return mc_rewrite_finish (&writer->rewrite);
}

/* A piece drawn over its like leaves the letter that was there. */
static void
inherit_letters (McGrid *grid, const McGrid *old, McPoint shift)
{
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      const McPoint at = mc_grid_point (grid, i);
      const McCell was = mc_grid_get (old, (McPoint){ at.x - shift.x, at.y - shift.y });

      if (mc_cell_get_letter (grid->cells[i]) == 0 && mc_cell_equal (grid->cells[i], was))
        grid->cells[i] = was;
    }
}

char *
mc_grid_text_write (const char *text, const McGrid *grid, McPoint shift)
{
  g_autoptr (McGrid) old = mc_grid_text_read (text);

  g_return_val_if_fail (old != NULL, NULL);

  g_autoptr (McGrid) lettered = mc_grid_copy (grid);
  McLegend legend = mc_legend_text_read (text);
  Writer writer = { .legend = legend, .old = old, .grid = lettered, .shift = shift };

  inherit_letters (lettered, old, shift);
  if (!mc_legend_fit (&legend, old, lettered)
      || (!changes_rows (&writer) && mc_grid_text_exists (text)))
    return g_strdup (text);

  g_autofree char *drawn = write_rows (text, &writer);
  return mc_legend_text_write (drawn, &legend);
}

char *
mc_grid_text_mend (const char *text)
{
  g_autoptr (McGrid) grid = mc_grid_text_read (text);

  if (grid == NULL)
    return g_strdup (text);
  return write_rows (
      text,
      &(Writer){ .legend = mc_legend_text_read (text), .old = grid, .grid = grid, .mends = TRUE });
}
