#include "mc-campaign-test.h"
#include "mc-optics.h"

#define LONG_RUN 5

typedef gboolean (*StepTest) (const McGrid *grid, McRay step);

static gboolean
turns (const McGrid *grid, McRay step)
{
  return mc_optics (mc_grid_get (grid, step.at), step.direction, MC_WHITE).turned != 0;
}

static gboolean
goes_straight (const McGrid *grid, McRay step)
{
  return !turns (grid, step);
}

/* Returns: how many of the two neighbours of @at along @axis are rock. */
static int
rock_along (const McGrid *grid, McPoint at, McDirection axis)
{
  return is_rock (grid, mc_point_step (at, axis))
         + is_rock (grid, mc_point_step (at, mc_direction_opposite (axis)));
}

static gboolean
squeezes_through (const McGrid *grid, McRay step)
{
  return rock_along (grid, step.at, mc_direction_clockwise (step.direction)) == 2;
}

static gboolean
is_corner (const McGrid *grid, McPoint at)
{
  return rock_along (grid, at, MC_UP) > 0 && rock_along (grid, at, MC_RIGHT) > 0;
}

static gboolean
has_long_run_that (const Solved *solved, StepTest holds)
{
  int run = 0;

  for (int i = 0; i < solved->beam.n_steps && run < LONG_RUN; i++)
    run = holds (solved->grid, mc_test_step (&solved->beam, i)) ? run + 1 : 0;
  return run == LONG_RUN;
}

static gboolean
has_straight_run (const Solved *solved)
{
  return has_long_run_that (solved, goes_straight);
}

static gboolean
has_corridor (const Solved *solved)
{
  return has_long_run_that (solved, squeezes_through);
}

/* Only turns on two neighbouring cells can reverse the beam within two steps. */
static gboolean
has_double_turn_in_corner (const Solved *solved)
{
  for (int i = 0; i + 2 < solved->beam.n_steps; i++)
    if (mc_test_step (&solved->beam, i + 2).direction
            == mc_direction_opposite (mc_test_step (&solved->beam, i).direction)
        && (is_corner (solved->grid, mc_test_step (&solved->beam, i).at)
            || is_corner (solved->grid, mc_test_step (&solved->beam, i + 1).at)))
      return TRUE;
  return FALSE;
}

static gboolean
has_target_in_dead_corner (const Solved *solved)
{
  const McGrid *grid = solved->grid;

  return rock_along (grid, grid->targets[0], MC_UP) + rock_along (grid, grid->targets[0], MC_RIGHT)
         == 3;
}

static gboolean
has_target_beside_lamp (const Solved *solved)
{
  const McPoint lamp = solved->grid->lamps[0], target = solved->grid->targets[0];

  return ABS (lamp.x - target.x) + ABS (lamp.y - target.y) == 1;
}

/* Turns the rock that is joined to @start into floor. */
static void
quarry (McGrid *grid, McPoint start)
{
  g_autoptr (GArray) pending = g_array_new (FALSE, FALSE, sizeof (McPoint));

  g_array_append_val (pending, start);
  for (guint i = 0; i < pending->len; i++)
    {
      const McPoint at = g_array_index (pending, McPoint, i);

      if (!mc_grid_contains (grid, at) || !is_rock (grid, at))
        continue;
      mc_grid_set (grid, at, MC_CELL (MC_PIECE_FLOOR, 0));
      for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
        {
          const McPoint next = mc_point_step (at, way);

          g_array_append_val (pending, next);
        }
    }
}

/* The only rock that stands free of the outer wall is one piece, over the middle cell. */
static gboolean
has_central_pillar (const Solved *solved)
{
  g_autoptr (McGrid) grid = mc_grid_copy (solved->grid);
  const McPoint middle = { grid->width / 2, grid->height / 2 };

  quarry (grid, (McPoint){ 0, 0 });
  if (!is_rock (grid, middle))
    return FALSE;
  quarry (grid, middle);
  return count_pieces (grid, MC_PIECE_WALL) == 0;
}

/* Spare mirrors mean something only if a dearer route wins. Blocking the best one finds it. */
static gboolean
has_record_to_beat (const Solved *solved)
{
  for (int i = 0; i < solved->beam.n_steps - 1; i++)
    {
      g_autoptr (McVerdict) detour =
          solve_with (solved->level, mc_test_step (&solved->beam, i).at, MC_PIECE_WALL);

      if (detour->status == MC_SOLVABLE && detour->min_mirrors > solved->verdict->min_mirrors)
        return TRUE;
    }
  return FALSE;
}

typedef struct
{
  const char *path;
  gboolean (*is_in) (const Solved *solved);
  int n_levels;
} Feature;

static const Feature features[] = {
  { "/features/three-levels-turn-twice-in-a-corner", has_double_turn_in_corner, 3 },
  { "/features/three-targets-lie-in-a-dead-corner", has_target_in_dead_corner, 3 },
  { "/features/two-levels-have-one-cell-corridors", has_corridor, 2 },
  { "/features/one-level-has-a-central-pillar", has_central_pillar, 1 },
  { "/features/one-level-has-a-long-straight-run", has_straight_run, 1 },
  { "/features/one-target-lies-beside-the-lamp", has_target_beside_lamp, 1 },
  { "/features/three-levels-leave-a-record-to-beat", has_record_to_beat, 3 },
};

static void
test_feature (gconstpointer data)
{
  const Feature *feature = data;
  g_autoptr (Solved) empty_room = solved_load (1);
  int n_levels = 0;

  g_assert_false (feature->is_in (empty_room));
  for (int id = FIRST_PUZZLE; id <= LAST_LEVEL; id++)
    {
      g_autoptr (Solved) solved = solved_load (id);

      n_levels += feature->is_in (solved);
    }
  g_assert_cmpint (n_levels, >=, feature->n_levels);
}

static void
test_lamp_directions (void)
{
  int n_levels[MC_N_DIRECTIONS] = { 0 };

  for (int id = FIRST_PUZZLE; id <= LAST_LEVEL; id++)
    {
      g_autoptr (Solved) solved = solved_load (id);

      n_levels[mc_grid_get (solved->grid, solved->grid->lamps[0]).variant]++;
    }
  for (McDirection direction = 0; direction < MC_N_DIRECTIONS; direction++)
    g_assert_cmpint (n_levels[direction], >=, 2);
}

static void
test_shapes (void)
{
  int square = 0, wide = 0, tall = 0;

  for (int id = FIRST_PUZZLE; id <= LAST_LEVEL; id++)
    {
      g_autoptr (Solved) solved = solved_load (id);

      square += solved->grid->width == solved->grid->height;
      wide += solved->grid->width > solved->grid->height;
      tall += solved->grid->width < solved->grid->height;
    }
  g_assert_cmpint (square, >=, 2);
  g_assert_cmpint (wide, >=, 2);
  g_assert_cmpint (tall, >=, 2);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (features); i++)
    g_test_add_data_func (features[i].path, &features[i], test_feature);
  g_test_add_func ("/features/lamps-point-each-way-twice", test_lamp_directions);
  g_test_add_func ("/features/grids-are-square-wide-and-tall", test_shapes);
  return g_test_run ();
}
