#include "mc-patch.h"

McGrid *
mc_patch_copy (const McGrid *grid, McArea area)
{
  McGrid *patch = mc_grid_new (area.to.x - area.from.x + 1, area.to.y - area.from.y + 1);

  for (int i = 0; i < mc_grid_n_cells (patch); i++)
    {
      const McPoint at = mc_grid_point (patch, i);
      patch->cells[i] = mc_grid_get (grid, (McPoint){ area.from.x + at.x, area.from.y + at.y });
    }
  mc_grid_survey (patch);
  return patch;
}

static McDirection
transform_direction (McDirection direction, McTransform transform)
{
  const gboolean sideways = direction == MC_LEFT || direction == MC_RIGHT;

  if (transform == MC_ROTATE_CLOCKWISE)
    return mc_direction_clockwise (direction);
  if (transform == MC_ROTATE_ANTICLOCKWISE)
    return mc_direction_opposite (mc_direction_clockwise (direction));
  return sideways == (transform == MC_FLIP_HORIZONTALLY) ? mc_direction_opposite (direction)
                                                         : direction;
}

McCell
mc_cell_transform (McCell cell, McTransform transform)
{
  if (cell.piece == MC_PIECE_LAMP || cell.piece == MC_PIECE_TARGET)
    cell.variant = transform_direction (cell.variant, transform);
  else if (cell.piece == MC_PIECE_FIXED_MIRROR)
    cell.variant = mc_slant_other (cell.variant);
  return cell;
}

static McPoint
transform_point (const McGrid *patch, McPoint at, McTransform transform)
{
  const McPoint flipped = { patch->width - 1 - at.x, patch->height - 1 - at.y };
  const McPoint results[] = {
    [MC_FLIP_HORIZONTALLY] = { flipped.x, at.y },
    [MC_FLIP_VERTICALLY] = { at.x, flipped.y },
    [MC_ROTATE_CLOCKWISE] = { flipped.y, at.x },
    [MC_ROTATE_ANTICLOCKWISE] = { at.y, flipped.x },
  };

  return results[transform];
}

McGrid *
mc_patch_transform (const McGrid *patch, McTransform transform)
{
  const gboolean rotates = transform == MC_ROTATE_CLOCKWISE || transform == MC_ROTATE_ANTICLOCKWISE;
  McGrid *result =
      mc_grid_new (rotates ? patch->height : patch->width, rotates ? patch->width : patch->height);

  for (int i = 0; i < mc_grid_n_cells (patch); i++)
    {
      const McPoint to = transform_point (patch, mc_grid_point (patch, i), transform);
      result->cells[mc_grid_index (result, to)] = mc_cell_transform (patch->cells[i], transform);
    }
  mc_grid_survey (result);
  return result;
}

static void
renumber_portal (McGrid *patch, int pair, int new_pair)
{
  for (int i = 0; i < mc_grid_n_cells (patch); i++)
    if (mc_cell_equal (patch->cells[i], MC_CELL (MC_PIECE_PORTAL, pair)))
      patch->cells[i].variant = new_pair;
  mc_grid_survey (patch);
}

static void
avoid_portals (McGrid *patch, const McGrid *grid)
{
  for (int pair = 0; pair < MC_PORTAL_DIGITS; pair++)
    for (int spare = 0; spare < MC_PORTAL_DIGITS; spare++)
      if (mc_drawing_count_ends (patch, pair) + mc_drawing_count_ends (grid, pair) > 2
          && mc_drawing_count_ends (patch, spare) + mc_drawing_count_ends (grid, spare) == 0)
        renumber_portal (patch, pair, spare);
}

static McPoint
offset (McPoint point, McPoint by)
{
  return (McPoint){ point.x + by.x, point.y + by.y };
}

void
mc_patch_stamp (const McGrid *patch, McGrid *grid, McPoint at)
{
  g_autoptr (McGrid) stamp = mc_grid_copy (patch);
  const McPoint last = offset (at, (McPoint){ patch->width - 1, patch->height - 1 });

  mc_drawing_rectangle (grid, (McArea){ at, last }, MC_CELL (MC_PIECE_FLOOR, 0));
  if (mc_drawing_is_inside (grid, offset (patch->lamp, at)))
    mc_drawing_remove_all (grid, MC_PIECE_LAMP);
  if (mc_drawing_is_inside (grid, offset (patch->target, at)))
    mc_drawing_remove_all (grid, MC_PIECE_TARGET);
  avoid_portals (stamp, grid);
  for (int i = 0; i < mc_grid_n_cells (stamp); i++)
    mc_drawing_put (grid, offset (mc_grid_point (stamp, i), at), stamp->cells[i]);
  mc_grid_survey (grid);
}
