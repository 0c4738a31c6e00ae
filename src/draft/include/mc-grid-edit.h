/* What the editor's tools do to a grid. None of it opens the border: only rock is painted there. */
#pragma once

#include "mc-grid.h"

typedef enum
{
  MC_FLIP_HORIZONTALLY,
  MC_FLIP_VERTICALLY,
  MC_ROTATE_CLOCKWISE,
  MC_ROTATE_ANTICLOCKWISE,
} McTransform;

/* A rectangle of cells, both corners included. */
typedef struct
{
  McPoint from, to; /* top left and bottom right */
} McCellRect;

static inline McCellRect
mc_cell_rect_between (McPoint a, McPoint b)
{
  return (McCellRect){ { MIN (a.x, b.x), MIN (a.y, b.y) }, { MAX (a.x, b.x), MAX (a.y, b.y) } };
}

static inline gboolean
mc_cell_rect_contains (McCellRect area, McPoint at)
{
  return at.x >= area.from.x && at.x <= area.to.x && at.y >= area.from.y && at.y <= area.to.y;
}

/* Returns: (transfer full): floor, walled all round. */
McGrid *mc_grid_edit_new_room (int width, int height);

/* Whether @at lies within the border. */
gboolean mc_grid_edit_is_inside (const McGrid *grid, McPoint at);

/* Sets one cell, and leaves mc_grid_survey() to the caller. */
void mc_grid_edit_put (McGrid *grid, McPoint at, McCell cell);

/* Each cell of a line shares a side with the next, so that a tunnel drawn with it lets light by. */
void mc_grid_edit_line (McGrid *grid, McPoint from, McPoint to, McCell cell);
void mc_grid_edit_rectangle (McGrid *grid, McCellRect area, McCell cell);
void mc_grid_edit_fill (McGrid *grid, McPoint at, McCell cell);

/* The direction in which light has the longest way from @at. */
McDirection mc_grid_edit_longest_view (const McGrid *grid, McPoint at);

/* How many ends of a pair of portals stand in @grid: 0, 1 or 2. */
int mc_grid_edit_count_ends (const McGrid *grid, int pair);

/* Returns: the pair that lacks its second end, else the first free one, else -1. */
int mc_grid_edit_next_portal (const McGrid *grid);

/* Moves @edge outwards by @amount cells, or inwards if that is negative, within a level's limits.
 * Rock that reached the old edge goes on, and elsewhere there is new floor. @shift gets the new
 * place of the old cell 0,0. Returns: (transfer full) */
McGrid *mc_grid_edit_resize (const McGrid *grid, McDirection edge, int amount, McPoint *shift);
