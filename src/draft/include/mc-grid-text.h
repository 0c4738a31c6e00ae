/* The grid inside the text of a level file, read forgivingly and written back with the least
 * change. Texts are as for mc_lines_begin(). */
#pragma once

#include "mc-grid.h"

/* Room for an oversized level to be opened and cut down. */
#define MC_GRID_TEXT_MAX_SIDE 200

/* Stands for a symbol that no level may hold, so that it shows and can be painted over. */
#define MC_PIECE_UNKNOWN MC_PIECE_GROWTH

/* A level has no climate, so a cell that was read from a letter carries that letter as its look.
 * That way the letter follows the piece through every edit. Clear it before painting the cell. */
static inline int
mc_cell_get_letter (McCell cell)
{
  return cell.look;
}

static inline McCell
mc_cell_with_letter (McCell cell, int letter)
{
  cell.look = letter;
  return cell;
}

gboolean mc_grid_text_exists (const char *text);

/* Short rows end in rock, a missing left wall is there, `/` and `\` are fixed mirrors, stand-ins
 * that the legend does not name are their pieces, and a text with no rows gives an empty cave.
 * Returns: (transfer full) (nullable): NULL if a side exceeds MC_GRID_TEXT_MAX_SIDE. */
McGrid *mc_grid_text_read (const char *text);

/* Returns: (transfer full): the legend and the rows of @grid, which needs no walls round it. */
char *mc_grid_text_new (const McGrid *grid);

/* Puts @grid in the place of the rows, with the old cell 0,0 at @shift. Rows and cells that are the
 * same keep their spelling, but for stand-ins, and the legend follows the letters.
 * Returns: (transfer full): the same text if the letters run out. */
char *mc_grid_text_write (const char *text, const McGrid *grid, McPoint shift);

/* Writes into the text what mc_grid_text_read() assumed. Returns: (transfer full) */
char *mc_grid_text_mend (const char *text);
