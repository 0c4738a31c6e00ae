#include "mc-bot.h"

#include "mc-compass.h"
#include "mc-world-list.h"

#define MAX_HINTS 60
#define MAX_STEPS_TO_SOURCE 200

McJourney *
mc_bot_open (const char *folder)
{
  g_autoptr (GError) error = NULL;
  McJourney *journey = mc_journey_open (folder, &error);

  g_assert_no_error (error);
  return journey;
}

McJourney *
mc_bot_start_with (int generator, const char *seed, char **folder)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *made = mc_world_list_create ("Test", seed, generator, &error);

  g_assert_no_error (error);
  if (folder != NULL)
    *folder = g_strdup (made);
  return mc_bot_open (made);
}

McJourney *
mc_bot_start (const char *seed, char **folder)
{
  return mc_bot_start_with (MC_GENERATOR_VERSION, seed, folder);
}

char *
mc_bot_read_sample (const char *name)
{
  char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "world", "version-1", name, NULL), &text, NULL, NULL));
  return text;
}

McPoint
mc_bot_beacon (McJourney *journey, McDirection side)
{
  const McPoint chunk = mc_point_step ((McPoint){ 1, 1 }, side);
  const int slot = chunk.y * MC_WINDOW_CHUNKS_ACROSS + chunk.x;

  return mc_window_point (slot,
                          mc_beacon_visit_get_chunk (mc_journey_get_visit (journey), slot)->beacon);
}

static void
make_move (McAttempt *attempt, McMove move)
{
  g_autoptr (GError) error = NULL;

  mc_attempt_apply (attempt, move, &error);
  g_assert_no_error (error);
}

void
mc_bot_click (McJourney *journey, McPoint at)
{
  make_move (mc_journey_get_attempt (journey), (McMove){ MC_MOVE_CLICK, at });
}

void
mc_bot_blast (McJourney *journey, McPoint at)
{
  make_move (mc_journey_get_attempt (journey), (McMove){ MC_MOVE_BLAST, at });
}

static McMove
move_for (McAttempt *attempt, McHint step)
{
  const McCell cell = mc_grid_get (mc_attempt_get_grid (attempt), step.at);
  const McMoveKind turn = mc_cell_has_trait (cell, MC_TRAIT_PLAYERS) ? MC_MOVE_TURN : MC_MOVE_CLICK;

  g_assert_true (mc_point_is_somewhere (step.at));
  if (step.kind == MC_HINT_PLACE)
    return (McMove){ MC_MOVE_PLACE, step.at, .piece = step.cell };
  return (McMove){ step.kind == MC_HINT_TURN ? turn : MC_MOVE_REMOVE, step.at };
}

McMove
mc_bot_choose_move (McJourney *journey, McPoint at)
{
  McGoal goal;

  g_assert_true (mc_journey_goal_at (journey, at, &goal));

  const McAdvice advice = mc_journey_advise (journey, goal);
  return advice.kind == MC_ADVICE_BLAST ? (McMove){ MC_MOVE_BLAST, advice.step.at }
                                        : move_for (mc_journey_get_attempt (journey), advice.step);
}

void
mc_bot_step_towards (McJourney *journey, McPoint at)
{
  make_move (mc_journey_get_attempt (journey), mc_bot_choose_move (journey, at));
}

void
mc_bot_reach (McJourney *journey, McPoint at)
{
  McGoal goal;

  for (int i = 0; mc_journey_goal_at (journey, at, &goal); i++)
    {
      g_assert_cmpint (i, <, MAX_HINTS);
      mc_bot_step_towards (journey, at);
    }
}

static void
hop_to (McJourney *journey, McPoint beacon)
{
  if (!mc_journey_is_lit_beacon (journey, beacon))
    mc_bot_reach (journey, beacon);
  g_assert_true (mc_journey_travel (journey, mc_site_chunk (mc_journey_site (journey, beacon))));
}

void
mc_bot_hop (McJourney *journey, McDirection side)
{
  hop_to (journey, mc_bot_beacon (journey, side));
}

void
mc_bot_walk_to (McJourney *journey, McChunkId id)
{
  const McChunkId *lamp = &mc_journey_get_state (journey)->lamp;

  while (lamp->x != id.x)
    mc_bot_hop (journey, lamp->x < id.x ? MC_RIGHT : MC_LEFT);
  while (lamp->y != id.y)
    mc_bot_hop (journey, lamp->y < id.y ? MC_DOWN : MC_UP);
}

static McPoint
find_crystal (McJourney *journey)
{
  for (int i = 0; i < MC_CHUNK_CELLS; i++)
    {
      const McPoint at = mc_window_point (MC_WINDOW_MIDDLE, mc_chunk_point (i));
      McGoal goal;

      if (mc_journey_goal_at (journey, at, &goal) && goal.kind == MC_GOAL_CRYSTAL
          && mc_grid_get (mc_journey_get_grid (journey), goal.at).piece == MC_PIECE_SEAL)
        return at;
    }
  return MC_NOWHERE;
}

McPoint
mc_bot_walk_to_pocket (McJourney *journey)
{
  while (mc_journey_get_state (journey)->totals.sparks < mc_blast_cost (MC_CELL (MC_PIECE_SEAL, 0))
         || !mc_point_is_somewhere (find_crystal (journey)))
    mc_bot_hop (journey, MC_RIGHT);
  return find_crystal (journey);
}

McPoint
mc_bot_knock_at_pocket (McJourney *journey)
{
  const McPoint crystal = mc_bot_walk_to_pocket (journey);

  for (int i = 0; mc_bot_choose_move (journey, crystal).kind != MC_MOVE_BLAST; i++)
    {
      g_assert_cmpint (i, <, MAX_HINTS);
      mc_bot_step_towards (journey, crystal);
    }
  return mc_bot_choose_move (journey, crystal).at;
}

void
mc_bot_await_room (McJourney *journey, McChunkId id)
{
  while (mc_journey_is_making_room (journey, id))
    g_usleep (G_TIME_SPAN_MILLISECOND);
}

void
mc_bot_step_in_room (McJourney *journey)
{
  McAttempt *attempt = mc_journey_get_room_attempt (journey);
  const McGrid *grid = mc_attempt_get_grid (attempt);
  const McSolveOptions options =
      mc_solve_options_for_level (grid, mc_attempt_get_rules (attempt).stock);
  const McHintFunc find =
      mc_attempt_is_improving (attempt) ? mc_hint_find_towards_par : mc_hint_find;
  const McPoint ice = mc_journey_find_wrong_ice (journey);
  const McHint step =
      mc_point_is_somewhere (ice) ? (McHint){ MC_HINT_TURN, ice } : find (grid, &options, NULL);

  make_move (attempt, move_for (attempt, step));
}

void
mc_bot_solve_room (McJourney *journey)
{
  mc_journey_enter_room (journey);
  g_assert_nonnull (mc_journey_get_room_attempt (journey));
  for (int i = 0; !mc_attempt_is_won (mc_journey_get_room_attempt (journey)); i++)
    {
      g_assert_cmpint (i, <, MAX_HINTS);
      mc_bot_step_in_room (journey);
    }
  mc_journey_leave_room (journey);
}

void
mc_bot_follow_compass (McJourney *journey)
{
  const McPoint beacon = mc_compass_choose_hop (journey);
  McGoal hall;

  if (mc_point_is_somewhere (beacon))
    hop_to (journey, beacon);
  else if (mc_journey_hall_goal (journey, &hall))
    mc_bot_reach (journey, hall.at);
  else
    mc_bot_solve_room (journey);
}

void
mc_bot_reach_source (McJourney *journey)
{
  for (int i = 0; !mc_journey_get_state (journey)->totals.has_source; i++)
    {
      g_assert_cmpint (i, <, MAX_STEPS_TO_SOURCE);
      mc_bot_follow_compass (journey);
    }
}
