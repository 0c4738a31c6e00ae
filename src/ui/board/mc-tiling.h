/* How the cave is cut into square tiles. A tile starts in the middle of a cell. */
#pragma once

#include "mc-camera.h"

typedef struct
{
  int span;                    /* of a tile, in cells */
  McPoint phase;               /* in cells: keeps the tiles on the cave when the grid moves */
  cairo_rectangle_int_t range; /* of the tiles that are kept, counted in tiles */
} McTiling;

/* For cells of @size pixels, with an empty range. */
McTiling mc_tiling_for_size (int size);

/* Follows the cave when every cell's coordinates change by @by. */
void mc_tiling_shift (McTiling *self, McPoint by);

/* Returns: the tiles that @camera sees, and one more on the sides that @heading points to. */
cairo_rectangle_int_t mc_tiling_find_range (const McTiling *self, const McCamera *camera,
                                            McPoint heading);

/* An index counts the tiles of the range, row by row. */
gboolean mc_tiling_is_among (const McTiling *self, int index, cairo_rectangle_int_t range);
McPoint mc_tiling_get_first_cell (const McTiling *self, int index);

/* Returns: the index of a tile that shows some of the cell @at, or -1. */
int mc_tiling_find_tile (const McTiling *self, McPoint at);
