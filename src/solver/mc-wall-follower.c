#include "mc-wall-follower.h"

#include "mc-outcome.h"

static McPoint
last_free_floor (const McGrid *grid, const McBeam *beam)
{
  McPoint last = MC_NOWHERE;

  for (McBeamCursor cursor = { beam }; mc_beam_next (&cursor);)
    if (mc_grid_get (grid, cursor.ray.at).piece == MC_PIECE_FLOOR)
      last = cursor.ray.at;
  return last;
}

static gboolean
wins_from_here (McGrid *played, McBeam *beam, int mirrors_left)
{
  mc_beam_trace (beam, played);

  gboolean wins = mc_judge (played, beam).is_won;
  const McPoint at = wins || mirrors_left == 0 ? MC_NOWHERE : last_free_floor (played, beam);
  for (McSlant slant = MC_SLASH; slant <= MC_BACKSLASH && mc_point_is_somewhere (at) && !wins;
       slant++)
    {
      mc_grid_set (played, at, MC_CELL (MC_PIECE_MIRROR, slant));
      wins = wins_from_here (played, beam, mirrors_left - 1);
      mc_grid_set (played, at, MC_CELL (MC_PIECE_FLOOR, 0));
    }
  return wins;
}

gboolean
mc_wall_follower_wins (const McGrid *grid, int max_mirrors)
{
  g_autoptr (McGrid) played = mc_grid_copy (grid);
  g_auto (McBeam) beam = MC_BEAM_INIT;

  return wins_from_here (played, &beam, max_mirrors);
}
