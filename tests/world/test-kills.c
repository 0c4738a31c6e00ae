/* Kills a second copy of this program, which hops right for ever, solves the rooms that it can, and
 * prints each step. */
#include "mc-room-visit.h"
#include "mc-test-world.h"
#include "mc-test.h"
#include "mc-world-list.h"

#include <signal.h>

#define SAVE_EACH_HOP "--save-each-hop" /* so that most of the time goes into writing */
#define NEVER_REST "--never-rest"       /* and leave saving to the game */
#define UPGRADE "--upgrade"             /* and do nothing else */
#define MILLISECONDS_PER_HOP 20

static const char *this_program;

static gboolean
hop (gpointer journey)
{
  if (mc_journey_can_enter (journey))
    mc_bot_solve_room (journey);
  mc_bot_hop (journey, MC_RIGHT);
  g_print ("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT "\n", mc_journey_get_state (journey)->lamp.x,
           g_get_monotonic_time ());
  return G_SOURCE_CONTINUE;
}

static G_NORETURN void
play_forever (const char *manner, const char *folder)
{
  McJourney *journey = mc_bot_open (folder);

  while (g_str_equal (manner, SAVE_EACH_HOP))
    {
      hop (journey);
      g_assert_true (mc_journey_save (journey, NULL));
    }
  g_timeout_add (MILLISECONDS_PER_HOP, hop, journey);
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}

static G_NORETURN void
upgrade_forever (const char *folder)
{
  g_print ("0 0\n");
  for (;;)
    g_object_unref (mc_bot_open (folder));
}

typedef struct
{
  GSubprocess *process;
  GDataInputStream *output;
  gint64 x, time; /* of the hop that was read last */
} Player;

/* Returns: FALSE once a dead player's hops have all been read. */
static gboolean
read_hop (Player *player)
{
  g_autofree char *line = g_data_input_stream_read_line (player->output, NULL, NULL, NULL);
  char *rest = NULL;

  if (line == NULL)
    return FALSE;
  player->x = g_ascii_strtoll (line, &rest, 10);
  player->time = g_ascii_strtoll (rest, NULL, 10);
  return TRUE;
}

static Player
start_player (const char *manner, const char *folder)
{
  GSubprocess *process =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, this_program, manner, folder, NULL);
  Player player = { process, g_data_input_stream_new (g_subprocess_get_stdout_pipe (process)) };

  g_assert_true (read_hop (&player));
  return player;
}

static void
kill_player (const Player *player)
{
  g_subprocess_force_exit (player->process);
  g_assert_true (g_subprocess_wait (player->process, NULL, NULL));
  g_assert_cmpint (g_subprocess_get_term_sig (player->process), ==, SIGKILL);
}

static void
player_clear (Player *player)
{
  g_object_unref (player->output);
  g_object_unref (player->process);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Player, player_clear)

/* Its file may be ahead of @delta, but never behind. */
static void
assert_room_is_stored (McJourney *journey, const McDelta *delta)
{
  g_autoptr (McRoom) room = mc_world_store_get_room (mc_journey_get_store (journey), delta->id);

  g_assert_nonnull (room);
  g_assert_cmpint (mc_room_visit_judge (room, mc_journey_get_cave (journey)), >=, delta->room);
}

/* Returns: where the lamp is. */
static gint64
assert_consistent (const char *folder)
{
  g_autoptr (McJourney) journey = mc_bot_open (folder);
  const McWorldState *state = mc_journey_get_state (journey);
  McWorldTotals counted = { .beacons = 1 };

  g_assert_cmpstr (state->name, ==, "Killed");
  for (gint64 x = -1; x < state->lamp.x + 20; x++)
    for (int y = -1; y <= 1; y++)
      {
        const McDelta delta = mc_journey_get_delta (journey, (McChunkId){ x, y });

        g_assert_true (delta.lit || y != 0 || x < 0 || x > state->lamp.x);
        mc_world_totals_add_delta (&counted, state->cave, &delta);
        if (delta.room != MC_ROOM_DARK)
          assert_room_is_stored (journey, &delta);
      }
  g_assert_cmpint (counted.beacons, ==, state->totals.beacons);
  g_assert_cmpint (counted.rooms, ==, state->totals.rooms);
  g_assert_cmpint (counted.crystals, ==, state->totals.crystals);
  g_assert_cmpint (counted.tools, ==, state->totals.tools);
  return state->lamp.x;
}

static void
test_killed_while_writing (void)
{
  g_autofree char *folder = mc_world_list_create ("Killed", "8", MC_GENERATOR_VERSION, NULL);
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);

  for (int round = 0; round < (g_test_thorough () ? 200 : 8); round++)
    {
      g_auto (Player) player = start_player (SAVE_EACH_HOP, folder);

      g_usleep (g_rand_int_range (rand, 0, 30000));
      kill_player (&player);
      while (read_hop (&player))
        continue;
      g_assert_cmpint (assert_consistent (folder), >=, player.x - 1);
    }

  g_autoptr (McWorldState) state = mc_world_state_read_or_recover (folder, NULL);
  g_assert_cmpint (state->totals.rooms, >, 0);
}

static void
test_killed_while_upgrading (void)
{
  for (int round = 0; round < (g_test_thorough () ? 200 : 4); round++)
    {
      g_auto (McTestWorld) world = mc_test_world_copy_sample ("version-1-long");
      g_auto (Player) player = start_player (UPGRADE, world.folder);

      g_usleep (round * 7919UL % 40000);
      kill_player (&player);
      mc_test_world_open (&world);
      mc_test_world_assert_sight (&world, MC_LONG_SAMPLE_SIGHT);
      g_assert_cmpint (mc_test_world_count_routeless (&world), ==, 1);
      g_assert_cmpint (mc_test_world_totals (&world)->tools, !=, 0);
    }
}

static gint64
stored_x (const char *folder)
{
  g_autoptr (McWorldState) state = mc_world_state_read_or_recover (folder, NULL);

  return state->lamp.x;
}

static void
test_saves_during_play (void)
{
  g_autofree char *folder = mc_world_list_create ("Killed", "8", MC_GENERATOR_VERSION, NULL);
  g_auto (Player) player = start_player (NEVER_REST, folder);

  while (stored_x (folder) == 0 && player.x < 1000)
    g_assert_true (read_hop (&player));
  kill_player (&player);
  g_assert_cmpint (assert_consistent (folder), >, 0);
}

/* Returns: how long before the kill the first hop that is lost was made, in microseconds. */
static gint64
measure_loss (const char *folder, gulong playing_time)
{
  g_auto (Player) player = start_player (NEVER_REST, folder);

  g_usleep (playing_time);

  const gint64 killed = g_get_monotonic_time ();
  kill_player (&player);

  const gint64 saved = assert_consistent (folder);
  while (player.x <= saved)
    if (!read_hop (&player))
      return 0;
  return killed - player.time;
}

static void
test_a_second_behind (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (8);
  gint64 worst = 0;

  for (int round = 0; round < 200; round++)
    {
      g_autofree char *folder = mc_world_list_create ("Killed", "8", MC_GENERATOR_VERSION, NULL);
      const gint64 loss = measure_loss (folder, g_rand_int_range (rand, 0, 3 * G_USEC_PER_SEC / 2));

      worst = MAX (worst, loss);
    }
  g_test_message ("at worst %" G_GINT64_FORMAT " ms behind", worst / G_TIME_SPAN_MILLISECOND);
  g_assert_cmpint (worst, <=, G_USEC_PER_SEC);
}

int
main (int argc, char **argv)
{
  if (argc == 3 && (g_str_equal (argv[1], SAVE_EACH_HOP) || g_str_equal (argv[1], NEVER_REST)))
    play_forever (argv[1], argv[2]);
  if (argc == 3 && g_str_equal (argv[1], UPGRADE))
    upgrade_forever (argv[2]);

  this_program = argv[0];
  mc_test_init (&argc, &argv);
  g_test_add_func ("/kills/in-mid-save-leave-a-consistent-world", test_killed_while_writing);
  g_test_add_func ("/kills/in-mid-upgrade-lose-nothing", test_killed_while_upgrading);
  g_test_add_func ("/kills/play-without-a-pause-is-saved", test_saves_during_play);
  /* This one goes by the clock, so a stalled machine can fail it. */
  if (g_test_thorough ())
    g_test_add_func ("/kills/lose-a-second-at-most", test_a_second_behind);
  return g_test_run ();
}
