/* A clip is a small grid cut out of a larger one, to be turned and put down somewhere else. */
#pragma once

#include "mc-grid-edit.h"

/* Returns: (transfer full) */
McGrid *mc_grid_clip_copy (const McGrid *grid, McCellRect area);

/* Directions and slants turn with the clip. Returns: (transfer full) */
McGrid *mc_grid_clip_transform (const McGrid *clip, McTransform transform);
McCell mc_cell_transform (McCell cell, McTransform transform);

/* Puts the top left corner of @clip on @at, and leaves out what falls on the border or beyond.
 * Portals whose digit is in use get a free one. */
void mc_grid_clip_stamp (const McGrid *clip, McGrid *grid, McPoint at);
