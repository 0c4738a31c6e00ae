/* Selected cells, kept apart from the rest of the grid so that they can move over it. */
#pragma once

#include "mc-grid-clip.h"

typedef struct
{
  McGrid *under, *clip;
  McPoint at; /* of the clip's top left corner */
} McSelection;

/* Selects the part of @area that lies within the border, with floor under it.
 * Returns: (transfer full) (nullable): NULL if there is no such part. */
McSelection *mc_selection_new_from_area (const McGrid *grid, McCellRect area);

/* Copies @grid and @clip. Returns: (transfer full) */
McSelection *mc_selection_new_from_clip (const McGrid *grid, const McGrid *clip, McPoint at);
void mc_selection_free (McSelection *self);

McCellRect mc_selection_get_area (const McSelection *self);

/* Stops at the border, so that nothing is pushed over the edge. */
void mc_selection_move_to (McSelection *self, McPoint at);
void mc_selection_transform (McSelection *self, McTransform transform);

/* Returns: (transfer full): the grid with the clip put down. */
McGrid *mc_selection_flatten (const McSelection *self);
