#include "mc-bot.h"

#include "mc-worlds.h"

#define MAX_HINTS 60

McJourney *
mc_bot_open (const char *folder)
{
  g_autoptr (GError) error = NULL;
  McJourney *journey = mc_journey_open (folder, &error);

  g_assert_no_error (error);
  return journey;
}

McJourney *
mc_bot_start (const char *seed, char **folder)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *made = mc_worlds_create ("Test", seed, &error);

  g_assert_no_error (error);
  if (folder != NULL)
    *folder = g_strdup (made);
  return mc_bot_open (made);
}

static const McGrid *
grid_of (McJourney *journey)
{
  return mc_attempt_get_grid (mc_journey_get_attempt (journey));
}

McPoint
mc_bot_beacon (McJourney *journey, McDirection side)
{
  const McPoint chunk = mc_point_step ((McPoint){ 1, 1 }, side);
  const int slot = chunk.y * MC_WINDOW_CHUNKS_ACROSS + chunk.x;

  return mc_window_point (slot, mc_stay_get_chunk (mc_journey_get_stay (journey), slot)->beacon);
}

static void
make_move (McJourney *journey, McMove move)
{
  g_autoptr (GError) error = NULL;

  mc_attempt_apply (mc_journey_get_attempt (journey), move, &error);
  g_assert_no_error (error);
}

void
mc_bot_click (McJourney *journey, McPoint at)
{
  make_move (journey, (McMove){ MC_MOVE_CLICK, at });
}

/* Returns: FALSE if there is no hint to follow. */
static gboolean
follow_hint (McJourney *journey, const McGrid *grid, McGoal goal)
{
  const int pouch = mc_attempt_get_rules (mc_journey_get_attempt (journey)).max_mirrors;
  const McHint step = mc_guide_advise (grid, goal, pouch).step;

  if (step.kind == MC_HINT_NONE)
    return FALSE;
  if (step.kind == MC_HINT_PLACE)
    make_move (journey, (McMove){ MC_MOVE_PLACE, step.at, .slant = step.slant });
  else
    make_move (journey,
               (McMove){ step.kind == MC_HINT_TURN ? MC_MOVE_CLICK : MC_MOVE_REMOVE, step.at });
  return TRUE;
}

void
mc_bot_reach (McJourney *journey, McPoint at)
{
  McGoal goal;

  for (int i = 0; mc_journey_goal_at (journey, at, &goal); i++)
    {
      g_assert_cmpint (i, <, MAX_HINTS);
      g_assert_true (follow_hint (journey, grid_of (journey), goal));
    }
}

void
mc_bot_hop (McJourney *journey, McDirection side)
{
  mc_bot_reach (journey, mc_bot_beacon (journey, side));
  g_assert_true (
      mc_journey_travel (journey, mc_chunk_id_step (mc_journey_get_logbook (journey)->lamp, side)));
}

void
mc_bot_walk_to (McJourney *journey, McChunkId id)
{
  const McChunkId *lamp = &mc_journey_get_logbook (journey)->lamp;

  while (lamp->x != id.x)
    mc_bot_hop (journey, lamp->x < id.x ? MC_RIGHT : MC_LEFT);
  while (lamp->y != id.y)
    mc_bot_hop (journey, lamp->y < id.y ? MC_DOWN : MC_UP);
}

/* The growth next to a crystal of the lamp's chunk, and the direction from one to the other. */
static gboolean
find_door (const McGrid *grid, McBeamStep *door)
{
  for (int i = 0; i < MC_CHUNK_CELLS * MC_N_DIRECTIONS; i++)
    {
      *door =
          (McBeamStep){ mc_window_point (MC_WINDOW_MIDDLE, mc_chunk_point (i / MC_N_DIRECTIONS)),
                        i % MC_N_DIRECTIONS };
      if (mc_grid_get (grid, door->at).piece == MC_PIECE_GROWTH
          && mc_grid_get (grid, mc_point_step (door->at, door->direction)).piece
                 == MC_PIECE_CRYSTAL)
        return TRUE;
    }
  return FALSE;
}

McPoint
mc_bot_knock_at_pocket (McJourney *journey)
{
  McBeamStep door;
  gboolean moved = TRUE;

  while (mc_journey_get_logbook (journey)->tally.sparks == 0
         || !find_door (grid_of (journey), &door))
    mc_bot_hop (journey, MC_RIGHT);
  for (int i = 0; moved; i++)
    {
      g_autoptr (McGrid) grid = mc_grid_copy (grid_of (journey));

      g_assert_cmpint (i, <, MAX_HINTS);
      mc_grid_set (grid, door.at, MC_CELL (MC_PIECE_TARGET, door.direction));
      moved = follow_hint (journey, grid, (McGoal){ door.at });
    }
  return door.at;
}
