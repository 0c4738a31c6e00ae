#include "mc-selection.h"

McSelection *
mc_selection_new_from_clip (const McGrid *grid, const McGrid *clip, McPoint at)
{
  McSelection *self = g_new (McSelection, 1);

  self->under = mc_grid_copy (grid);
  self->clip = mc_grid_copy (clip);
  mc_selection_move_to (self, at);
  return self;
}

McSelection *
mc_selection_new_from_area (const McGrid *grid, McCellRect area)
{
  area.from = (McPoint){ MAX (area.from.x, 1), MAX (area.from.y, 1) };
  area.to = (McPoint){ MIN (area.to.x, grid->width - 2), MIN (area.to.y, grid->height - 2) };
  if (!mc_cell_rect_contains (area, area.from))
    return NULL;

  g_autoptr (McGrid) clip = mc_grid_clip_copy (grid, area);
  McSelection *self = mc_selection_new_from_clip (grid, clip, area.from);
  mc_grid_edit_rectangle (self->under, area, MC_CELL (MC_PIECE_FLOOR, 0));
  return self;
}

void
mc_selection_free (McSelection *self)
{
  mc_grid_free (self->under);
  mc_grid_free (self->clip);
  g_free (self);
}

McCellRect
mc_selection_get_area (const McSelection *self)
{
  const McPoint last = { self->at.x + self->clip->width - 1, self->at.y + self->clip->height - 1 };

  return (McCellRect){ self->at, last };
}

/* A clip larger than the inside of the grid may move only while it still covers it. */
static int
keep_inside (int start, int length, int side)
{
  const int last_start = side - 1 - length;

  return CLAMP (start, MIN (1, last_start), MAX (1, last_start));
}

void
mc_selection_move_to (McSelection *self, McPoint at)
{
  self->at.x = keep_inside (at.x, self->clip->width, self->under->width);
  self->at.y = keep_inside (at.y, self->clip->height, self->under->height);
}

void
mc_selection_transform (McSelection *self, McTransform transform)
{
  g_autoptr (McGrid) old = self->clip;

  self->clip = mc_grid_clip_transform (old, transform);
  mc_selection_move_to (self, (McPoint){ self->at.x + (old->width - self->clip->width) / 2,
                                         self->at.y + (old->height - self->clip->height) / 2 });
}

McGrid *
mc_selection_flatten (const McSelection *self)
{
  McGrid *grid = mc_grid_copy (self->under);

  mc_grid_clip_stamp (self->clip, grid, self->at);
  return grid;
}
