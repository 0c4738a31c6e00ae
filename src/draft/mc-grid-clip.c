#include "mc-grid-clip.h"

McGrid *
mc_grid_clip_copy (const McGrid *grid, McCellRect area)
{
  McGrid *clip = mc_grid_new (area.to.x - area.from.x + 1, area.to.y - area.from.y + 1);

  for (int i = 0; i < mc_grid_n_cells (clip); i++)
    {
      const McPoint at = mc_grid_point (clip, i);
      clip->cells[i] = mc_grid_get (grid, (McPoint){ area.from.x + at.x, area.from.y + at.y });
    }
  mc_grid_survey (clip);
  return clip;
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
  if (mc_pieces[cell.piece].variants == MC_VARIANT_DIRECTION)
    cell.variant = transform_direction (cell.variant, transform);
  else if (mc_pieces[cell.piece].variants == MC_VARIANT_SLANT)
    cell.variant = mc_slant_other (cell.variant);
  return cell;
}

static McPoint
transform_point (const McGrid *clip, McPoint at, McTransform transform)
{
  const McPoint flipped = { clip->width - 1 - at.x, clip->height - 1 - at.y };
  const McPoint results[] = {
    [MC_FLIP_HORIZONTALLY] = { flipped.x, at.y },
    [MC_FLIP_VERTICALLY] = { at.x, flipped.y },
    [MC_ROTATE_CLOCKWISE] = { flipped.y, at.x },
    [MC_ROTATE_ANTICLOCKWISE] = { at.y, flipped.x },
  };

  return results[transform];
}

McGrid *
mc_grid_clip_transform (const McGrid *clip, McTransform transform)
{
  const gboolean rotates = transform == MC_ROTATE_CLOCKWISE || transform == MC_ROTATE_ANTICLOCKWISE;
  McGrid *result =
      mc_grid_new (rotates ? clip->height : clip->width, rotates ? clip->width : clip->height);

  for (int i = 0; i < mc_grid_n_cells (clip); i++)
    {
      const McPoint to = transform_point (clip, mc_grid_point (clip, i), transform);
      result->cells[mc_grid_index (result, to)] = mc_cell_transform (clip->cells[i], transform);
    }
  mc_grid_survey (result);
  return result;
}

static void
renumber_portal (McGrid *clip, int pair, int new_pair)
{
  for (int i = 0; i < mc_grid_n_cells (clip); i++)
    if (mc_cell_equal (clip->cells[i], MC_CELL (MC_PIECE_PORTAL, pair)))
      clip->cells[i].variant = new_pair;
  mc_grid_survey (clip);
}

static void
avoid_portals (McGrid *clip, const McGrid *grid)
{
  for (int pair = 0; pair < MC_PORTAL_DIGITS; pair++)
    for (int spare = 0; spare < MC_PORTAL_DIGITS; spare++)
      if (mc_grid_edit_count_ends (clip, pair) + mc_grid_edit_count_ends (grid, pair) > 2
          && mc_grid_edit_count_ends (clip, spare) + mc_grid_edit_count_ends (grid, spare) == 0)
        renumber_portal (clip, pair, spare);
}

static McPoint
offset (McPoint point, McPoint by)
{
  return (McPoint){ point.x + by.x, point.y + by.y };
}

void
mc_grid_clip_stamp (const McGrid *clip, McGrid *grid, McPoint at)
{
  g_autoptr (McGrid) stamp = mc_grid_copy (clip);
  const McPoint last = offset (at, (McPoint){ clip->width - 1, clip->height - 1 });

  mc_grid_edit_rectangle (grid, (McCellRect){ at, last }, MC_CELL (MC_PIECE_FLOOR, 0));
  avoid_portals (stamp, grid);
  for (int i = 0; i < mc_grid_n_cells (stamp); i++)
    mc_grid_edit_put (grid, offset (mc_grid_point (stamp, i), at), stamp->cells[i]);
  mc_grid_survey (grid);
}
