#include "mc-goals.h"

gboolean
mc_journey_is_solved_hall (McJourney *self, McChunkId id)
{
  if (!mc_chunk_id_equal (id, mc_terrain_hall (mc_journey_get_seed (self), id)))
    return FALSE;

  const McDelta delta = mc_journey_get_delta (self, id);
  return mc_cell_set_count (&delta.collected) > 0;
}

gboolean
mc_journey_find_hall (McJourney *self, McChunkId *hall)
{
  /* The lamp's own district comes first, so few regions need to be read for the others. */
  static const gint64 districts[] = { 0, 1, -1, 2, -2 };
  const McChunkId lamp = mc_journey_get_state (self)->lamp;
  gint64 least = G_MAXINT64;

  for (gsize y = 0; y < G_N_ELEMENTS (districts); y++)
    for (gsize x = 0; x < G_N_ELEMENTS (districts); x++)
      {
        const McChunkId within = { lamp.x + districts[x] * MC_DISTRICT_SIDE,
                                   lamp.y + districts[y] * MC_DISTRICT_SIDE };
        const McChunkId candidate = mc_terrain_hall (mc_journey_get_seed (self), within);

        if (mc_chunk_id_distance (candidate, lamp) < least
            && !mc_journey_is_solved_hall (self, candidate))
          {
            least = mc_chunk_id_distance (candidate, lamp);
            *hall = candidate;
          }
      }
  return least != G_MAXINT64;
}

gboolean
mc_journey_hall_goal (McJourney *self, McGoal *goal)
{
  const McChunk *middle = mc_beacon_visit_get_chunk (mc_journey_get_visit (self), MC_WINDOW_MIDDLE);

  *goal = (McGoal){ MC_GOAL_HALL, mc_window_point (MC_WINDOW_MIDDLE, middle->hall_finish.at),
                    middle->hall_finish.direction };
  return middle->is_hall && !mc_journey_is_solved_hall (self, mc_journey_get_state (self)->lamp);
}

gboolean
mc_journey_goal_at (McJourney *self, McPoint at, McGoal *goal)
{
  const McPiece piece = mc_grid_get (mc_journey_get_grid (self), at).piece;

  *goal = (McGoal){ MC_GOAL_BEACON, at };
  if (piece != MC_PIECE_CRYSTAL)
    return piece == MC_PIECE_TARGET;
  if (mc_beacon_visit_get_chunk (mc_journey_get_visit (self), mc_window_slot (at))->is_hall)
    return mc_window_slot (at) == MC_WINDOW_MIDDLE && mc_journey_hall_goal (self, goal);
  *goal = mc_cave_solver_pocket_goal (mc_journey_get_grid (self), at);
  return TRUE;
}

McPoint
mc_journey_suggest_goal (McJourney *self)
{
  const McBeaconVisit *visit = mc_journey_get_visit (self);
  McPoint best = MC_NOWHERE;
  int least = G_MAXINT;
  McGoal hall;

  if (mc_journey_hall_goal (self, &hall))
    return hall.at;
  for (int slot = 0; slot < MC_WINDOW_CHUNKS; slot++)
    if (mc_beacon_visit_get_par (visit, slot) != MC_NO_PAR
        && mc_beacon_visit_get_par (visit, slot) < least)
      {
        least = mc_beacon_visit_get_par (visit, slot);
        best = mc_window_point (slot, mc_beacon_visit_get_chunk (visit, slot)->beacon);
      }
  return best;
}
