/* The grid inside the text of a level file, read forgivingly and written back with the least
 * change. Texts are as for mc_lines_begin(). */
#pragma once

#include "mc-grid.h"

/* Room for an oversized level to be opened and cut down. */
#define MC_GRID_TEXT_MAX_SIDE 200

/* Stands for a symbol that no level may hold, so that it shows and can be painted over. */
#define MC_PIECE_UNKNOWN MC_PIECE_GROWTH

gboolean mc_grid_text_exists (const char *text);

/* Short rows end in rock, a missing left wall is there, `/` and `\` are fixed mirrors, stand-ins
 * are their pieces, and a text with no rows gives an empty cave. Returns: (transfer full)
 * (nullable): NULL if a side exceeds MC_GRID_TEXT_MAX_SIDE. */
McGrid *mc_grid_text_read (const char *text);

/* Reads a few cells with no walls round them, as from the clipboard.
 * Returns: (transfer full) (nullable): NULL if @text holds anything but a level's symbols. */
McGrid *mc_grid_text_read_clip (const char *text);

/* Puts @grid in the place of the rows, with the old cell 0,0 at @shift. Rows and cells that are the
 * same keep their spelling, but for stand-ins. Returns: (transfer full) */
char *mc_grid_text_write (const char *text, const McGrid *grid, McPoint shift);

/* Writes into the text what mc_grid_text_read() assumed. Returns: (transfer full) */
char *mc_grid_text_mend (const char *text);
