#include "mc-cave-solver.h"
#include "mc-outcome.h"

typedef struct
{
  int mirrors;
  McDirection lamp;
} Opening;

McGrid *
mc_cave_solver_strip (const McGrid *grid)
{
  McGrid *stripped = mc_grid_copy (grid);

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (grid->cells[i].piece == MC_PIECE_MIRROR)
      mc_grid_set (stripped, mc_grid_point (grid, i), MC_CELL (MC_PIECE_FLOOR, 0));
  mc_window_point_lamp (stripped, MC_UP);
  return stripped;
}

/* The lamp's best direction. @first wins a tie. */
static Opening
find_opening (const McGrid *stripped, McSolveOptions options, McDirection first)
{
  g_autoptr (McGrid) grid = mc_grid_copy (stripped);
  Opening best = { MC_NO_PAR, first };

  for (int turn = 0; turn < MC_N_DIRECTIONS && options.stock.mirrors >= 0; turn++)
    {
      const McDirection direction = (first + turn) % MC_N_DIRECTIONS;
      mc_window_point_lamp (grid, direction);

      g_autoptr (McVerdict) verdict = mc_solve (grid, &options, NULL);
      if (verdict->status == MC_SOLVABLE)
        {
          best = (Opening){ verdict->min_mirrors, direction };
          options.stock.mirrors = best.mirrors - 1;
        }
    }
  return best;
}

int
mc_cave_solver_par (const McGrid *stripped, McPoint beacon, int pouch)
{
  const McSolveOptions options = { .stock = MC_MIRRORS (pouch),
                                   .target = beacon,
                                   .max_solutions = 1 };

  return find_opening (stripped, options, MC_UP).mirrors;
}

/* A pocket has rock on every side but one. */
McGoal
mc_cave_solver_pocket_goal (const McGrid *grid, McPoint at)
{
  McGoal goal = { MC_GOAL_POCKET, at };

  for (McDirection side = MC_UP; side <= MC_LEFT; side++)
    {
      McPoint mouth = at;

      while (mc_grid_get (grid, mouth).piece == MC_PIECE_CRYSTAL)
        mouth = mc_point_step (mouth, side);
      if (mc_grid_get (grid, mouth).piece != MC_PIECE_WALL)
        goal.finish = mc_direction_opposite (side);
      if (mc_grid_get (grid, mouth).piece == MC_PIECE_GROWTH)
        goal.at = mouth;
    }
  return goal;
}

/* Makes a level with @goal as its target. Crystals outside the hall are left out, since the solver
 * would require them too. Returns: (transfer full) */
static McGrid *
make_level (const McGrid *grid, McGoal goal)
{
  McGrid *level = mc_grid_copy (grid);

  for (int i = 0; goal.kind == MC_GOAL_HALL && i < mc_grid_n_cells (grid); i++)
    if (mc_window_slot (mc_grid_point (grid, i)) != MC_WINDOW_MIDDLE
        && grid->cells[i].piece != MC_PIECE_MIRROR)
      level->cells[i] = MC_CELL (MC_PIECE_WALL, 0);
  if (goal.kind != MC_GOAL_BEACON)
    mc_grid_set (level, goal.at, MC_CELL (MC_PIECE_TARGET, goal.finish));
  return level;
}

/* A beacon can be lit only once, so hints to one keep to par. Elsewhere they may use the whole
 * pouch, and a player who has begun keeps the lamp's direction if it can work. */
static Opening
choose_opening (const McGrid *level, McGoal goal, McSolveOptions options, gboolean has_begun)
{
  const McDirection present = mc_grid_get (level, level->lamps[0]).variant;
  g_autoptr (McGrid) stripped = mc_cave_solver_strip (level);

  if (goal.kind != MC_GOAL_BEACON && has_begun)
    {
      mc_window_point_lamp (stripped, present);

      g_autoptr (McVerdict) verdict = mc_solve (stripped, &options, NULL);
      if (verdict->status == MC_SOLVABLE)
        return (Opening){ options.stock.mirrors, present };
    }
  return find_opening (stripped, options, present);
}

McAdvice
mc_cave_solver_advise (const McGrid *grid, McGoal goal, int pouch)
{
  McSolveOptions options = { .stock = MC_MIRRORS (pouch),
                             .target = goal.at,
                             .needs_crystals = goal.kind == MC_GOAL_HALL,
                             .max_solutions = 1 };
  g_autoptr (McGrid) level = make_level (grid, goal);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, grid);
  if (mc_beam_last (&beam)->end == MC_BEAM_WALL
      && mc_point_equal (mc_point_step (mc_beam_last (&beam)->to, mc_beam_last (&beam)->direction),
                         goal.at))
    return (McAdvice){ MC_ADVICE_SPARK, { MC_HINT_TURN, goal.at } };

  const Opening opening =
      choose_opening (level, goal, options, mc_judge (grid, &beam).n_pieces > 0);
  if (opening.mirrors == MC_NO_PAR)
    return (McAdvice){ MC_ADVICE_MIRROR, { MC_HINT_NONE, MC_NOWHERE } };
  if (opening.lamp != mc_grid_get (grid, grid->lamps[0]).variant)
    return (McAdvice){ MC_ADVICE_LAMP, { MC_HINT_TURN, grid->lamps[0] }, opening.lamp };
  options.stock.mirrors = opening.mirrors;
  return (McAdvice){ MC_ADVICE_MIRROR, mc_hint_find (level, &options, NULL) };
}
