/* A grid as light-toned vectors for paper, from the same outlines and shapes as on screen. It is
 * drawn in cells, with the top left corner at 0,0. */
#pragma once

#include "mc-drawing-helpers.h"
#include "mc-grid.h"

void mc_print_grid_draw (cairo_t *cr, const McGrid *grid, gboolean with_beam, gboolean has_colors);
