/* Paints an area of spots into a finished picture. Pictures of neighbouring areas fit together
 * without a seam. */
#pragma once

#include "mc-atlas.h"

/* Cells on each side of an area that only lend their light and their glow to the picture. */
#define MC_TILE_MARGIN 1

/* The picture starts in the middle of the first cell inside the margin, and ends in the middle of
 * the last one: at mc_tile_inset() pixels into each. */
static inline int
mc_tile_inset (int size)
{
  return size / 2;
}

/* Returns: (transfer full): an opaque image. */
cairo_surface_t *mc_tile_paint (McAtlas *atlas, const McSceneBounds *bounds,
                                const McSeenArea *area);

/* Returns: the cell size for a still picture that has @room pixels for each cell. It is whole
 * unless that would waste too much, and then the picture is to be scaled. */
static inline double
mc_tile_fit_cell (double room)
{
  return room < 6 ? room : floor (room);
}

/* Makes @area, in the screen's palette, the source of @cr, with @size units to a cell and the
 * grid's corner at 0,0. Any thread may call it. */
void mc_tile_set_source (cairo_t *cr, const McSceneBounds *bounds, const McSeenArea *area,
                         int size);
