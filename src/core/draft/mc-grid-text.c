#include "mc-grid-text.h"

#include "mc-patch.h"
#include "mc-rewrite.h"

#define BLANK_WIDTH 15
#define BLANK_HEIGHT 11

typedef struct
{
  McRewrite rewrite;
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
read_cell (gunichar symbol)
{
  McCell cell;

  if (!mc_cell_from_symbol (symbol, &cell))
    return MC_CELL (MC_PIECE_UNKNOWN, 0);
  return cell.piece == MC_PIECE_MIRROR ? MC_CELL (MC_PIECE_FIXED_MIRROR, cell.variant) : cell;
}

static McPoint
measure (const char *text)
{
  McPoint size = { 0, 0 };

  for (McLine line = mc_lines_begin (text); next_row (&line); size.y++)
    {
      int width = 0;
      for (McSpan row = line.content; mc_row_next_symbol (&row) != 0;)
        width++;
      size.x = MAX (size.x, width);
    }
  return size;
}

static void
read_row (McSpan row, McCell *cells)
{
  for (gunichar symbol; (symbol = mc_row_next_symbol (&row)) != 0;)
    *cells++ = read_cell (symbol);
}

McGrid *
mc_grid_text_read (const char *text)
{
  const McPoint size = measure (text);

  if (size.y == 0)
    return mc_drawing_new_room (BLANK_WIDTH, BLANK_HEIGHT);
  if (size.x > MC_GRID_TEXT_MAX_SIDE || size.y > MC_GRID_TEXT_MAX_SIDE)
    return NULL;

  McGrid *grid = mc_grid_new (MAX (size.x, 1), size.y);
  McCell *cells = grid->cells;
  for (McLine line = mc_lines_begin (text); next_row (&line); cells += grid->width)
    read_row (line.content, cells);
  mc_grid_survey (grid);
  return grid;
}

McGrid *
mc_grid_text_read_patch (const char *text)
{
  g_autoptr (GString) walled = g_string_new (NULL);

  /* Behind a wall, even a single symbol is a row. */
  for (McLine line = mc_lines_begin (text); mc_lines_next (&line);)
    if (line.kind != MC_LINE_BLANK)
      g_string_append_printf (walled, "█%.*s\n", mc_span_length (line.content), line.content.start);

  g_autoptr (McGrid) grid = walled->len > 0 ? mc_grid_text_read (walled->str) : NULL;
  if (grid == NULL || grid->width < 2)
    return NULL;
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (grid->cells[i].piece == MC_PIECE_UNKNOWN)
      return NULL;
  return mc_patch_copy (grid, (McArea){ { 1, 0 }, { grid->width - 1, grid->height - 1 } });
}

static gboolean
is_same_row (const Writer *self, int old_y)
{
  if (self->shift.x != 0 || self->old->width != self->grid->width)
    return FALSE;
  for (int x = 0; x < self->grid->width; x++)
    if (!mc_cell_equal (mc_grid_get (self->old, (McPoint){ x, old_y }),
                        mc_grid_get (self->grid, (McPoint){ x, old_y + self->shift.y })))
      return FALSE;
  return TRUE;
}

/* Writes @cell as the next symbol of @row spells it, if that is the same cell. */
static void
write_cell (McRewrite *rewrite, McCell cell, McSpan *row)
{
  const char *start = row->start;
  const gunichar symbol = mc_row_next_symbol (row);

  if (symbol != 0 && symbol != '/' && symbol != '\\' && mc_cell_equal (read_cell (symbol), cell))
    mc_rewrite_append (rewrite, (McSpan){ start, row->start });
  else
    g_string_append_unichar (rewrite->out, mc_cell_to_symbol (cell));
}

static void
replace_row (Writer *self, McSpan row, int y)
{
  McSpan nothing = { row.start, row.start };

  mc_rewrite_drop (&self->rewrite, row);
  for (int x = self->shift.x; x < 0; x++)
    mc_row_next_symbol (&row);
  for (int x = 0; x < self->grid->width; x++)
    write_cell (&self->rewrite, mc_grid_get (self->grid, (McPoint){ x, y }),
                x < self->shift.x ? &nothing : &row);
}

/* New rows are indented like @neighbour. */
static void
add_row (Writer *self, const McLine *neighbour, int y)
{
  mc_rewrite_append (&self->rewrite, (McSpan){ neighbour->whole.start, neighbour->content.start });
  mc_grid_append_row (self->grid, y, self->rewrite.out);
}

static void
add_rows_above (Writer *self, const McLine *first)
{
  mc_rewrite_keep (&self->rewrite, first->whole.start);
  for (int y = 0; y < self->shift.y; y++)
    {
      add_row (self, first, y);
      mc_rewrite_end_line (&self->rewrite);
    }
}

static void
add_rows_below (Writer *self, const McLine *last)
{
  for (int y = self->old->height + self->shift.y; y < self->grid->height; y++)
    {
      mc_rewrite_keep (&self->rewrite, last->whole.end);
      mc_rewrite_end_line (&self->rewrite);
      add_row (self, last, y);
    }
}

static void
write_line (Writer *self, const McLine *line, int old_y)
{
  const int y = old_y + self->shift.y;

  if (old_y == 0)
    add_rows_above (self, line);
  if (y < 0 || y >= self->grid->height)
    mc_rewrite_drop (&self->rewrite, (McSpan){ line->whole.start, line->next });
  else if (self->mends || !is_same_row (self, old_y))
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
      mc_grid_append_row (grid, y, rewrite.out);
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

char *
mc_grid_text_write (const char *text, const McGrid *grid, McPoint shift)
{
  g_autoptr (McGrid) old = mc_grid_text_read (text);

  g_return_val_if_fail (old != NULL, NULL);
  return write_rows (text, &(Writer){ .old = old, .grid = grid, .shift = shift });
}

char *
mc_grid_text_mend (const char *text)
{
  g_autoptr (McGrid) grid = mc_grid_text_read (text);

  if (grid == NULL)
    return g_strdup (text);
  return write_rows (text, &(Writer){ .old = grid, .grid = grid, .mends = TRUE });
}
