/* One press, drag and release of a tool that draws, and the grid that it makes. */
#pragma once

#include "mc-edit-tools.h"

typedef struct _McStroke McStroke;

/* Whether each @piece is put down by itself, rather than painted. */
gboolean mc_piece_is_single (McPiece piece);

/* Returns: where the level's only lamp or target stands, if @chosen is one of the same colour, and
 * else MC_NOWHERE. */
McPoint mc_stroke_find_only (const McGrid *grid, McCell chosen);

/* Adjusts @chosen for the place @at. It keeps the direction or slant of its like there, or of the
 * piece that it moves from @source (or MC_NOWHERE). A new lamp or target faces the longest free
 * line, and a portal gets its digit. Returns: FALSE, with the reason, if it cannot go there. */
gboolean mc_stroke_choose_cell (const McGrid *grid, McPoint at, McPoint source, McCell *chosen,
                                GError **error);

/* Copies @grid. Returns: (transfer full) */
McStroke *mc_stroke_new (const McGrid *grid, McTool tool, McCell cell, McPoint at, McPoint source);
void mc_stroke_free (McStroke *self);

/* Returns: (transfer none): the grid with the stroke carried on to @at. */
const McGrid *mc_stroke_extend (McStroke *self, McPoint at);

/* Returns: (transfer none): the grid once the stroke has ended. */
const McGrid *mc_stroke_finish (McStroke *self);
