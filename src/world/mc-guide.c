#include "mc-guide.h"

typedef struct
{
  int mirrors;
  McDirection lamp;
} Opening;

static void
point_lamp (McGrid *grid, McDirection direction)
{
  grid->cells[mc_grid_index (grid, grid->lamp)].variant = direction;
}

McGrid *
mc_guide_strip (const McGrid *grid)
{
  McGrid *stripped = mc_grid_copy (grid);

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (grid->cells[i].piece == MC_PIECE_MIRROR)
      mc_grid_set (stripped, mc_grid_point (grid, i), MC_CELL (MC_PIECE_FLOOR, 0));
  point_lamp (stripped, MC_UP);
  return stripped;
}

/* The lamp's best direction. @first wins a tie. */
static Opening
find_opening (const McGrid *stripped, McSolveOptions options, McDirection first)
{
  g_autoptr (McGrid) grid = mc_grid_copy (stripped);
  Opening best = { MC_NO_PAR, first };

  for (int turn = 0; turn < MC_N_DIRECTIONS && options.max_mirrors >= 0; turn++)
    {
      const McDirection direction = (first + turn) % MC_N_DIRECTIONS;
      point_lamp (grid, direction);

      g_autoptr (McVerdict) verdict = mc_solve (grid, &options, NULL);
      if (verdict->status == MC_SOLVABLE)
        {
          best = (Opening){ verdict->min_mirrors, direction };
          options.max_mirrors = best.mirrors - 1;
        }
    }
  return best;
}

int
mc_guide_par (const McGrid *stripped, McPoint beacon, int pouch)
{
  const McSolveOptions options = { .max_mirrors = pouch, .target = beacon, .max_solutions = 1 };

  return find_opening (stripped, options, MC_UP).mirrors;
}

/* Makes a level of the hall: rock all round it, and a target for its last crystal. */
static void
wall_in_hall (McGrid *grid, McGoal goal)
{
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (mc_window_slot (mc_grid_point (grid, i)) != MC_WINDOW_MIDDLE
        && grid->cells[i].piece != MC_PIECE_MIRROR)
      grid->cells[i] = MC_CELL (MC_PIECE_WALL, 0);
  mc_grid_set (grid, goal.at, MC_CELL (MC_PIECE_TARGET, goal.finish));
}

static gboolean
has_begun (const McGrid *grid)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, grid);
  return beam.n_mirrors > 0;
}

static McDirection
choose_direction (const McGrid *grid, const McSolveOptions *options)
{
  const McDirection present = mc_grid_get (grid, grid->lamp).variant;
  g_autoptr (McGrid) stripped = mc_guide_strip (grid);

  point_lamp (stripped, present);

  g_autoptr (McVerdict) verdict = mc_solve (stripped, options, NULL);
  if (verdict->status == MC_SOLVABLE && has_begun (grid))
    return present;
  return find_opening (stripped, *options, present).lamp;
}

McAdvice
mc_guide_advise (const McGrid *grid, McGoal goal, int pouch)
{
  const McSolveOptions options = {
    .max_mirrors = pouch, .target = goal.at, .needs_crystals = goal.is_hall, .max_solutions = 1
  };
  g_autoptr (McGrid) level = mc_grid_copy (grid);

  if (goal.is_hall)
    wall_in_hall (level, goal);

  const McDirection direction = choose_direction (level, &options);
  if (direction != mc_grid_get (grid, grid->lamp).variant)
    return (McAdvice){ { MC_HINT_TURN, grid->lamp }, TRUE, direction };
  return (McAdvice){ mc_hint_find (level, &options, NULL) };
}
