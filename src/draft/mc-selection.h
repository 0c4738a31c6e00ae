/* Cells lifted from a grid, which float over the rest of it. */
#pragma once

#include "mc-grid-clip.h"

typedef struct
{
  McGrid *under, *clip;
  McPoint at; /* of the clip's top left corner */
} McSelection;

/* Lifts the part of @area that lies within the border, and leaves floor under it.
 * Returns: (transfer full) (nullable): NULL if there is no such part. */
McSelection *mc_selection_lift (const McGrid *grid, McCellRect area);

/* Lays a copy of @clip over a copy of @grid. Returns: (transfer full) */
McSelection *mc_selection_lay (const McGrid *grid, const McGrid *clip, McPoint at);
void mc_selection_free (McSelection *self);

McCellRect mc_selection_get_area (const McSelection *self);

/* Stops at the border, so that nothing is pushed over the edge. */
void mc_selection_move_to (McSelection *self, McPoint at);
void mc_selection_transform (McSelection *self, McTransform transform);

/* Returns: (transfer full): the grid with the clip put down. */
McGrid *mc_selection_flatten (const McSelection *self);
