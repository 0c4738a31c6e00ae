/* The ragged border of rock or water.
 *
 * Ground is drawn in quads. A quad is as large as a cell, but lies on the point where four cells
 * meet, so those four alone decide what it shows. Its mask has a bit for each of them that is
 * solid, clockwise from the top left. Borders cross from quad to quad at fixed points, so any two
 * fit. */
#pragma once

#include "mc-drawing-helpers.h"

#define MC_QUAD_CORNERS 4
#define MC_QUAD_MASKS 16
#define MC_QUAD_FULL 15U
#define MC_OUTLINE_VARIANTS 4
#define MC_OUTLINE_POINTS 7

/* Each corner's cell, counted from the cell at the quad's bottom right. */
static const McPoint mc_quad_cells[MC_QUAD_CORNERS] = {
  { -1, -1 }, { 0, -1 }, { 0, 0 }, { -1, 0 }
};

/* One border through a quad, with the solid side on its left. */
typedef struct
{
  McVector foot[MC_OUTLINE_POINTS]; /* where rock meets the floor */
  McVector brow[MC_OUTLINE_POINTS]; /* where its top begins */
  int first_corner, n_corners;      /* those that it encloses */
} McOutline;

/* Returns: how many of @outlines it filled in. A full or an empty quad has none. */
int mc_outlines_find (guint mask, guint variant, McOutline outlines[2]);

/* Adds the area that @border, the foot or the brow of @self, cuts off. */
void mc_outline_path_area (cairo_t *cr, const McOutline *self, const McVector *border);
