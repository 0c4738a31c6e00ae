#include "mc-digging.h"

#include "mc-cave-builder.h"

#define PICKS_FOR_A_CELL 3
#define LONGEST_DEAD_END 70 /* cells dug */
#define STEPS_FOR_A_BEND 7

static gboolean
is_open (const McGrid *cave, McPoint at)
{
  return mc_grid_get (cave, at).piece != MC_PIECE_WALL;
}

/* Whether opening @at would only widen one passage. */
static gboolean
has_one_open_side (const McGrid *cave, McPoint at)
{
  int n_changes = 0, n_sides = 0;

  for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
    {
      const McDirection next = mc_direction_clockwise (way);
      const McPoint side = mc_point_step (at, way);
      const gboolean is_corner_open = is_open (cave, mc_point_step (side, next));

      n_sides += is_open (cave, side);
      n_changes += (is_open (cave, side) != is_corner_open)
                   + (is_corner_open != is_open (cave, mc_point_step (at, next)));
    }
  return n_changes == 2 && n_sides > 0;
}

static gboolean
dig (McGrid *cave, const guint8 *is_soft, McPoint at)
{
  const int index = mc_grid_index (cave, at);

  if (!is_soft[index] || is_open (cave, at) || !has_one_open_side (cave, at))
    return FALSE;
  cave->cells[index] = MC_CELL (MC_PIECE_FLOOR, 0);
  return TRUE;
}

static McPoint
pick_cell (const McGrid *cave, McRandom *random)
{
  return mc_grid_point (cave, mc_random_below (random, mc_grid_n_cells (cave)));
}

void
mc_digging_roughen (McGrid *cave, const guint8 *is_soft, McRandom *random)
{
  /* In percent, by the snugness of a cell in the rock. */
  static const guint8 chances[13] = { 90, 90, 90, 90, 90, 70, 50, 45, 9, 0, 0, 0, 0 };

  for (int pick = 0; pick < PICKS_FOR_A_CELL * mc_grid_n_cells (cave); pick++)
    {
      const McPoint at = pick_cell (cave, random);

      if (is_soft[mc_grid_index (cave, at)]
          && mc_random_below (random, 100)
                 < chances[mc_cave_builder_snugness (cave, at, MC_PIECE_WALL)])
        dig (cave, is_soft, at);
    }
}

/* Returns: how many cells it dug, which is at most @n_cells. */
static int
dig_dead_end (McGrid *cave, const guint8 *is_soft, McPoint at, McDirection way, int n_cells,
              McRandom *random)
{
  int n_dug = 0;

  while (n_dug + 3 <= n_cells && dig (cave, is_soft, at))
    {
      const McDirection side = mc_direction_clockwise (way);

      n_dug += 1 + dig (cave, is_soft, mc_point_step (at, side));
      if (mc_random_below (random, 2) == 0)
        n_dug += dig (cave, is_soft, mc_point_step (at, mc_direction_opposite (side)));
      if (mc_random_below (random, STEPS_FOR_A_BEND) == 0)
        way = mc_direction_reflect (way, mc_random_below (random, 2));
      at = mc_point_step (at, way);
      at = is_open (cave, at) ? mc_point_step (at, way) : at;
    }
  return n_dug;
}

void
mc_digging_add_dead_ends (McGrid *cave, const guint8 *is_soft, int n_cells, McRandom *random)
{
  for (int pick = 0; pick < mc_grid_n_cells (cave) && n_cells > 2; pick++)
    {
      const McPoint at = pick_cell (cave, random);
      const McDirection way = mc_random_below (random, MC_N_DIRECTIONS);

      if (is_open (cave, mc_point_step (at, mc_direction_opposite (way))))
        n_cells -= dig_dead_end (cave, is_soft, at, way, MIN (n_cells, LONGEST_DEAD_END), random);
    }
}
