/* The legend inside the text of a level file: read forgivingly, fitted to an edited grid, and
 * written back with the least change. Texts are as for mc_lines_begin(). */
#pragma once

#include "mc-legend.h"

/* Of a letter's lines the first sound one counts. If it has only broken ones, it stands for
 * MC_PIECE_UNKNOWN. */
McLegend mc_legend_text_read (const char *text);

/* Gives each cell of @grid the letter that it is to be written with, or none, and makes @legend,
 * which is that of @old (nullable), say what they mean. A letter that @old has and @grid does not
 * leaves the legend. Returns: FALSE if the letters ran out. */
gboolean mc_legend_fit (McLegend *legend, const McGrid *old, McGrid *grid);

/* Adds, changes and drops the lines in which @legend differs from that of @text, which has rows.
 * Returns: (transfer full) */
char *mc_legend_text_write (const char *text, const McLegend *legend);

/* Appends a line for each letter, and a blank one after the last. */
void mc_legend_text_append (const McLegend *legend, GString *text);
