#include "mc-grid-edit.h"

#include "mc-level.h"

#define ROCK MC_CELL (MC_PIECE_WALL, 0)
#define FLOOR MC_CELL (MC_PIECE_FLOOR, 0)

McGrid *
mc_grid_edit_new_room (int width, int height)
{
  McGrid *grid = mc_grid_new (width, height);

  mc_grid_edit_rectangle (grid, (McCellRect){ { 0, 0 }, { width - 1, height - 1 } }, FLOOR);
  return grid;
}

gboolean
mc_grid_edit_is_inside (const McGrid *grid, McPoint at)
{
  return at.x > 0 && at.y > 0 && at.x < grid->width - 1 && at.y < grid->height - 1;
}

static gboolean
may_put (const McGrid *grid, McPoint at, McCell cell)
{
  return cell.piece == MC_PIECE_WALL ? mc_grid_contains (grid, at)
                                     : mc_grid_edit_is_inside (grid, at);
}

void
mc_grid_edit_put (McGrid *grid, McPoint at, McCell cell)
{
  if (may_put (grid, at, cell))
    grid->cells[mc_grid_index (grid, at)] = cell;
}

void
mc_grid_edit_line (McGrid *grid, McPoint from, McPoint to, McCell cell)
{
  const McPoint length = { ABS (to.x - from.x), ABS (to.y - from.y) };
  McPoint done = { 0, 0 };

  mc_grid_edit_put (grid, from, cell);
  for (McPoint at = from; !mc_point_equal (at, to); mc_grid_edit_put (grid, at, cell))
    {
      const gboolean across = (2 * done.x + 1) * length.y < (2 * done.y + 1) * length.x;
      if (across)
        at = mc_point_step (at, to.x > from.x ? MC_RIGHT : MC_LEFT);
      else
        at = mc_point_step (at, to.y > from.y ? MC_DOWN : MC_UP);
      done = (McPoint){ ABS (at.x - from.x), ABS (at.y - from.y) };
    }
  mc_grid_survey (grid);
}

void
mc_grid_edit_rectangle (McGrid *grid, McCellRect area, McCell cell)
{
  for (int y = area.from.y; y <= area.to.y; y++)
    for (int x = area.from.x; x <= area.to.x; x++)
      mc_grid_edit_put (grid, (McPoint){ x, y }, cell);
  mc_grid_survey (grid);
}

void
mc_grid_edit_fill (McGrid *grid, McPoint at, McCell cell)
{
  const McCell old = mc_grid_get (grid, at);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (McPoint));

  if (!mc_cell_equal (old, cell))
    g_array_append_val (open, at);
  for (guint i = 0; i < open->len; i++)
    {
      const McPoint here = g_array_index (open, McPoint, i);
      if (!may_put (grid, here, cell) || !mc_cell_equal (mc_grid_get (grid, here), old))
        continue;
      mc_grid_edit_put (grid, here, cell);
      for (McDirection direction = 0; direction < MC_N_DIRECTIONS; direction++)
        g_array_append_vals (open, (McPoint[]){ mc_point_step (here, direction) }, 1);
    }
  mc_grid_survey (grid);
}

static int
view_length (const McGrid *grid, McPoint at, McDirection direction)
{
  int length = 0;

  for (at = mc_point_step (at, direction); mc_grid_get (grid, at).piece != MC_PIECE_WALL;
       at = mc_point_step (at, direction))
    length++;
  return length;
}

McDirection
mc_grid_edit_longest_view (const McGrid *grid, McPoint at)
{
  McDirection best = MC_RIGHT;

  for (McDirection direction = 0; direction < MC_N_DIRECTIONS; direction++)
    if (view_length (grid, at, direction) > view_length (grid, at, best))
      best = direction;
  return best;
}

int
mc_grid_edit_count_ends (const McGrid *grid, int pair)
{
  return mc_point_is_somewhere (grid->portals[pair][0])
         + mc_point_is_somewhere (grid->portals[pair][1]);
}

int
mc_grid_edit_next_portal (const McGrid *grid)
{
  for (int n_ends = 1; n_ends >= 0; n_ends--)
    for (int pair = 0; pair < MC_PORTAL_DIGITS; pair++)
      if (mc_grid_edit_count_ends (grid, pair) == n_ends)
        return pair;
  return -1;
}

/* A side that is already out of bounds may be brought back a little at a time. */
static int
resized_side (int side, int amount)
{
  return CLAMP (side + amount, MIN (side, MC_LEVEL_MIN_SIDE), MAX (side, MC_LEVEL_MAX_SIDE));
}

/* What a resized grid holds at @at, which is a place of the old @grid. */
static McCell
cell_after_resize (const McGrid *grid, McPoint at)
{
  const McCell cell = mc_grid_get (grid, at);
  const McPoint nearest = { MAX (1, MIN (at.x, grid->width - 2)),
                            MAX (1, MIN (at.y, grid->height - 2)) };

  if (cell.piece != MC_PIECE_WALL)
    return cell;
  return mc_grid_get (grid, nearest).piece == MC_PIECE_WALL ? ROCK : FLOOR;
}

McGrid *
mc_grid_edit_resize (const McGrid *grid, McDirection edge, int amount, McPoint *shift)
{
  const gboolean sideways = edge == MC_LEFT || edge == MC_RIGHT;
  McGrid *resized = mc_grid_new (resized_side (grid->width, sideways ? amount : 0),
                                 resized_side (grid->height, sideways ? 0 : amount));

  shift->x = edge == MC_LEFT ? resized->width - grid->width : 0;
  shift->y = edge == MC_UP ? resized->height - grid->height : 0;
  for (int i = 0; i < mc_grid_n_cells (resized); i++)
    {
      const McPoint at = mc_grid_point (resized, i);
      mc_grid_edit_put (resized, at,
                        cell_after_resize (grid, (McPoint){ at.x - shift->x, at.y - shift->y }));
    }
  mc_grid_survey (resized);
  return resized;
}
