/* A grid as light-toned vectors for paper, from the same outlines and shapes as on screen. It is
 * drawn in cells, with the top left corner at 0,0. */
#pragma once

#include "mc-brush.h"
#include "mc-grid.h"

void mc_ink_grid (cairo_t *cr, const McGrid *grid, gboolean with_beam);
