#include "mc-wall-follower.h"

#include "mc-beam.h"
#include "mc-test.h"

static McPoint
last_free_floor (const McGrid *grid, const McBeam *beam)
{
  for (int step = beam->n_steps - 1; step >= 0; step--)
    if (mc_grid_get (grid, mc_test_step (beam, step).at).piece == MC_PIECE_FLOOR)
      return mc_test_step (beam, step).at;
  return MC_NOWHERE;
}

gboolean
mc_wall_follower_wins (const McGrid *grid, int max_mirrors)
{
  g_auto (McBeam) beam = MC_BEAM_INIT;

  mc_beam_trace (&beam, grid);
  const McPoint at = last_free_floor (grid, &beam);
  if (mc_judge (grid, &beam).is_won || max_mirrors == 0 || !mc_point_is_somewhere (at))
    return mc_judge (grid, &beam).is_won;

  g_autoptr (McGrid) next = mc_grid_copy (grid);

  mc_grid_set (next, at, MC_CELL (MC_PIECE_MIRROR, MC_SLASH));
  if (mc_wall_follower_wins (next, max_mirrors - 1))
    return TRUE;
  mc_grid_set (next, at, MC_CELL (MC_PIECE_MIRROR, MC_BACKSLASH));
  return mc_wall_follower_wins (next, max_mirrors - 1);
}
