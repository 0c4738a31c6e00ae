/* A patch is a small grid cut out of a larger one, to be turned and put down somewhere else. */
#pragma once

#include "mc-drawing.h"

typedef enum
{
  MC_FLIP_HORIZONTALLY,
  MC_FLIP_VERTICALLY,
  MC_ROTATE_CLOCKWISE,
  MC_ROTATE_ANTICLOCKWISE,
} McTransform;

/* Returns: (transfer full) */
McGrid *mc_patch_copy (const McGrid *grid, McArea area);

/* Directions and mirrors turn with the patch. Returns: (transfer full) */
McGrid *mc_patch_transform (const McGrid *patch, McTransform transform);
McCell mc_cell_transform (McCell cell, McTransform transform);

/* Puts the top left corner of @patch on @at, and leaves out what falls on the border or beyond. A
 * lamp or a target replaces the one in @grid, and portals whose digit is in use get a free one. */
void mc_patch_stamp (const McGrid *patch, McGrid *grid, McPoint at);
