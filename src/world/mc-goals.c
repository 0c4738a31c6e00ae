#include "mc-goals.h"

static int
pouch_of (McJourney *journey)
{
  return mc_attempt_get_rules (mc_journey_get_attempt (journey)).stock.mirrors;
}

gboolean
mc_journey_hall_goal (McJourney *journey, McGoal *goal)
{
  const McBeaconVisit *visit = mc_journey_get_visit (journey);
  const McRay finish = mc_beacon_visit_get_chunk (visit, MC_WINDOW_MIDDLE)->hall_finish;

  *goal = (McGoal){ MC_GOAL_HALL, mc_window_point (MC_WINDOW_MIDDLE, finish.at), finish.direction };
  return mc_beacon_visit_is_unsolved_hall (visit, MC_WINDOW_MIDDLE);
}

gboolean
mc_journey_goal_at (McJourney *journey, McPoint at, McGoal *goal)
{
  const McBeaconVisit *visit = mc_journey_get_visit (journey);
  const McPiece piece = mc_grid_get (mc_journey_get_grid (journey), at).piece;

  *goal = mc_cave_solver_beacon_goal (mc_journey_get_grid (journey), at);
  if (piece == MC_PIECE_LIT_BEACON)
    return mc_beacon_visit_get_par (visit, mc_window_slot (at)) != MC_NO_PAR;
  if (piece != MC_PIECE_CRYSTAL)
    return piece == MC_PIECE_TARGET;
  if (mc_beacon_visit_get_chunk (visit, mc_window_slot (at))->is_open_hall)
    return mc_window_slot (at) == MC_WINDOW_MIDDLE && mc_journey_hall_goal (journey, goal);
  *goal =
      mc_cave_solver_crystal_goal (mc_beacon_visit_get_stripped (visit), at, pouch_of (journey));
  return TRUE;
}

McPoint
mc_journey_find_easiest_beacon (McJourney *journey)
{
  const McBeaconVisit *visit = mc_journey_get_visit (journey);
  McPoint best = MC_NOWHERE;
  int least = G_MAXINT;

  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    {
      const McPoint beacon =
          mc_window_point (slot, mc_beacon_visit_get_chunk (visit, slot)->beacon);
      const int par = mc_beacon_visit_get_par (visit, slot);

      if (par != MC_NO_PAR && par < least && !mc_journey_is_lit_beacon (journey, beacon))
        {
          least = par;
          best = beacon;
        }
    }
  return best;
}

McAdvice
mc_journey_advise (McJourney *journey, McGoal goal)
{
  return mc_cave_solver_advise (mc_journey_get_grid (journey),
                                mc_attempt_get_ground (mc_journey_get_attempt (journey)), goal,
                                pouch_of (journey));
}

McPoint
mc_journey_find_wrong_ice (McJourney *journey)
{
  return mc_cave_solver_find_wrong_ice (mc_attempt_get_grid (mc_journey_get_room_attempt (journey)),
                                        mc_journey_get_room (journey)->puzzle.level->grid);
}
