#include "mc-bot.h"

#include "mc-world-list.h"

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
  g_autofree char *made = mc_world_list_create ("Test", seed, &error);

  g_assert_no_error (error);
  if (folder != NULL)
    *folder = g_strdup (made);
  return mc_bot_open (made);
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

static McAdvice
ask (McJourney *journey, McPoint at)
{
  const int pouch = mc_attempt_get_rules (mc_journey_get_attempt (journey)).stock.mirrors;
  McGoal goal;

  g_assert_true (mc_journey_goal_at (journey, at, &goal));
  return mc_cave_solver_advise (mc_journey_get_grid (journey), goal, pouch);
}

static void
follow_hint (McJourney *journey, McHint step)
{
  g_assert_cmpint (step.kind, !=, MC_HINT_NONE);
  if (step.kind == MC_HINT_PLACE)
    make_move (journey, (McMove){ MC_MOVE_PLACE, step.at, .piece = step.cell });
  else
    make_move (journey,
               (McMove){ step.kind == MC_HINT_TURN ? MC_MOVE_CLICK : MC_MOVE_REMOVE, step.at });
}

void
mc_bot_reach (McJourney *journey, McPoint at)
{
  McGoal goal;

  for (int i = 0; mc_journey_goal_at (journey, at, &goal); i++)
    {
      g_assert_cmpint (i, <, MAX_HINTS);
      follow_hint (journey, ask (journey, at).step);
    }
}

void
mc_bot_hop (McJourney *journey, McDirection side)
{
  mc_bot_reach (journey, mc_bot_beacon (journey, side));
  g_assert_true (
      mc_journey_travel (journey, mc_chunk_id_step (mc_journey_get_state (journey)->lamp, side)));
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

      if (mc_journey_goal_at (journey, at, &goal) && goal.kind == MC_GOAL_POCKET)
        return at;
    }
  return MC_NOWHERE;
}

McPoint
mc_bot_walk_to_pocket (McJourney *journey)
{
  while (mc_journey_get_state (journey)->totals.sparks == 0
         || !mc_point_is_somewhere (find_crystal (journey)))
    mc_bot_hop (journey, MC_RIGHT);
  return find_crystal (journey);
}

McPoint
mc_bot_knock_at_pocket (McJourney *journey)
{
  const McPoint crystal = mc_bot_walk_to_pocket (journey);
  McAdvice advice;

  for (int i = 0; (advice = ask (journey, crystal)).kind != MC_ADVICE_SPARK; i++)
    {
      g_assert_cmpint (i, <, MAX_HINTS);
      follow_hint (journey, advice.step);
    }
  return advice.step.at;
}
