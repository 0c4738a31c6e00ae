#include "mc-cave-solver.h"

#include "mc-outcome.h"
#include "mc-turn-flood.h"

McGrid *
mc_cave_solver_strip (const McGrid *grid, const McGrid *ground)
{
  McGrid *stripped = mc_grid_copy (grid);

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (mc_cell_has_trait (grid->cells[i], MC_TRAIT_PLAYERS))
      mc_grid_set (stripped, mc_grid_point (grid, i), MC_CELL (MC_PIECE_FLOOR, 0));
    else if (grid->cells[i].piece == MC_PIECE_FIXED_MIRROR)
      stripped->cells[i] = ground->cells[i];
  mc_window_point_lamp (stripped, MC_UP);
  return stripped;
}

/* The lamp's best direction. @first wins a tie. */
static McOpening
find_opening (const McGrid *stripped, McSolveOptions options, McDirection first)
{
  g_autoptr (McGrid) grid = mc_grid_copy (stripped);
  McOpening best = { MC_NO_PAR, first };

  for (int turn = 0; turn < MC_N_DIRECTIONS && options.stock.mirrors >= 0; turn++)
    {
      const McDirection direction = (first + turn) % MC_N_DIRECTIONS;
      mc_window_point_lamp (grid, direction);

      g_autoptr (McVerdict) verdict = mc_solve (grid, &options, NULL);
      if (verdict->status == MC_SOLVABLE)
        {
          best = (McOpening){ verdict->min_mirrors, direction };
          options.stock.mirrors = best.mirrors - 1;
        }
    }
  return best;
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
  mc_grid_set (level, goal.at, MC_CELL (MC_PIECE_TARGET, goal.finish));
  return level;
}

static McSolveOptions
options_for (McGoal goal, int pouch)
{
  return (McSolveOptions){ .stock = MC_MIRRORS (pouch),
                           .target = goal.at,
                           .needs_crystals = goal.kind == MC_GOAL_HALL,
                           .max_solutions = 1 };
}

McOpening
mc_cave_solver_open (const McGrid *stripped, McGoal goal, int pouch)
{
  if (goal.kind != MC_GOAL_HALL)
    return mc_turn_flood_find (stripped, goal, pouch);

  g_autoptr (McGrid) level = make_level (stripped, goal);
  return find_opening (level, options_for (goal, pouch), MC_UP);
}

McGoal
mc_cave_solver_beacon_goal (const McGrid *grid, McPoint at)
{
  return (McGoal){ MC_GOAL_BEACON, at, mc_grid_get (grid, at).variant };
}

McGoal
mc_cave_solver_crystal_goal (const McGrid *stripped, McPoint at, int pouch)
{
  McGoal best = { MC_GOAL_CRYSTAL, at };

  for (McDirection way = 0; way < MC_N_DIRECTIONS; way++)
    {
      McPoint mouth = at;

      while (mc_grid_get (stripped, mouth).piece == MC_PIECE_CRYSTAL)
        mouth = mc_point_step (mouth, mc_direction_opposite (way));
      if (mc_grid_get (stripped, mouth).piece == MC_PIECE_SEAL)
        return (McGoal){ MC_GOAL_CRYSTAL, mouth, way };

      const int mirrors =
          mc_cave_solver_open (stripped, (McGoal){ MC_GOAL_CRYSTAL, at, way }, pouch).mirrors;
      if (mirrors != MC_NO_PAR)
        {
          best.finish = way;
          pouch = mirrors - 1;
        }
    }
  return best;
}

McPoint
mc_cave_solver_find_wrong_ice (const McGrid *grid, const McGrid *wanted)
{
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (grid->cells[i].piece == MC_PIECE_FIXED_MIRROR
        && !mc_cell_equal (grid->cells[i], wanted->cells[i]))
      return mc_grid_point (grid, i);
  return MC_NOWHERE;
}

static McPoint
find_tool (const McGrid *grid)
{
  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    if (grid->cells[i].piece == MC_PIECE_SPLITTER || grid->cells[i].piece == MC_PIECE_PRISM)
      return mc_grid_point (grid, i);
  return MC_NOWHERE;
}

/* Hints to a beacon keep to par. Elsewhere they may use the whole
 * pouch, and a player who has begun keeps the lamp's direction if it can work. */
static McOpening
choose_opening (const McGrid *level, McGoal goal, McSolveOptions options, gboolean has_begun)
{
  const McDirection present = mc_grid_get (level, level->lamps[0]).variant;
  g_autoptr (McGrid) stripped = mc_cave_solver_strip (level, level);

  if (goal.kind != MC_GOAL_BEACON && has_begun)
    {
      mc_window_point_lamp (stripped, present);

      g_autoptr (McVerdict) verdict = mc_solve (stripped, &options, NULL);
      if (verdict->status == MC_SOLVABLE)
        return (McOpening){ options.stock.mirrors, present };
    }
  return find_opening (stripped, options, present);
}

McAdvice
mc_cave_solver_advise (const McGrid *grid, const McGrid *ground, McGoal goal, int pouch)
{
  const McPoint tool = find_tool (grid), ice = mc_cave_solver_find_wrong_ice (grid, ground);
  McSolveOptions options = options_for (goal, pouch);
  g_autoptr (McGrid) level = make_level (grid, goal);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, grid);
  if (mc_beam_strikes (&beam, goal.at))
    return (McAdvice){ MC_ADVICE_BLAST, { MC_HINT_TURN, goal.at } };
  if (mc_point_is_somewhere (tool))
    return (McAdvice){ MC_ADVICE_TOOL, { MC_HINT_TAKE_BACK, tool } };
  if (mc_point_is_somewhere (ice))
    return (McAdvice){ MC_ADVICE_ICE, { MC_HINT_TURN, ice } };

  const McOpening opening =
      choose_opening (level, goal, options, mc_judge (grid, &beam).n_pieces > 0);
  if (opening.mirrors == MC_NO_PAR)
    return (McAdvice){ MC_ADVICE_MIRROR, { MC_HINT_NONE, MC_NOWHERE } };
  if (opening.lamp != mc_grid_get (grid, grid->lamps[0]).variant)
    return (McAdvice){ MC_ADVICE_LAMP, { MC_HINT_TURN, grid->lamps[0] }, opening.lamp };
  options.stock.mirrors = opening.mirrors;
  return (McAdvice){ MC_ADVICE_MIRROR, mc_hint_find (level, &options, NULL) };
}
