/* Whatever is wrong with a room's file, the rest is saved and nothing is paid twice. */
#include "mc-test-world.h"
#include "mc-test.h"

#include <glib/gstdio.h>
#include <unistd.h>

static char *
name_room_file (McChunkId id)
{
  return g_strdup_printf ("rooms/%d_%d.json", (int) id.x, (int) id.y);
}

static void
test_lost_file_pays_nothing_twice (void)
{
  g_autofree char *flood = g_strnfill (100000, '1');
  g_autofree char *long_work = g_strdup_printf ("\"work\":{\"pencil\":\"%s\",", flood);
  const char *const wrecks[][2] = {
    { "\"level\"", "\"l" }, { "\"par\":", "\"par\":-" }, { "\"work\":{", long_work }, { NULL }
  };
  g_auto (McTestWorld) world = mc_test_world_new_at_room ();
  g_autofree char *name = name_room_file (mc_test_world_first_room (&world));
  g_autofree char *path = mc_test_world_path (&world, name);
  const McWorldTotals before = *mc_test_world_totals (&world);

  mc_bot_solve_room (world.journey);
  for (gsize i = 0; i < G_N_ELEMENTS (wrecks); i++)
    {
      g_clear_object (&world.journey);
      if (wrecks[i][0] != NULL)
        mc_test_world_edit (&world, name, wrecks[i][0], wrecks[i][1]);
      else
        g_assert_no_errno (g_remove (path));
      mc_test_world_open (&world);

      g_autofree char *troubles = mc_test_take_troubles ();
      g_assert_cmpint (strstr (troubles, "set aside") != NULL, ==, wrecks[i][0] != NULL);
      mc_bot_solve_room (world.journey);
      mc_test_world_assert_room_paid (&world, &before, 1, 1);
    }
}

static void
test_newer_file (void)
{
  g_auto (McTestWorld) world = mc_test_world_new_at_room ();
  g_autofree char *name = name_room_file (mc_test_world_first_room (&world));
  const McWorldTotals before = *mc_test_world_totals (&world);

  g_clear_object (&world.journey);
  mc_test_world_write (&world, name, "{\"version\": 99}");
  mc_test_world_open (&world);
  mc_test_await_trouble ("newer");
  mc_bot_solve_room (world.journey);
  g_assert_true (mc_journey_save (world.journey, NULL));
  mc_test_world_open (&world);
  mc_test_world_assert_room_paid (&world, &before, 1, 1);

  g_autofree char *text = mc_test_world_read (&world, name);
  g_assert_cmpstr (text, ==, "{\"version\": 99}");
}

static void
test_file_that_is_unreadable_for_a_while (void)
{
  g_auto (McTestWorld) world = mc_test_world_new_at_room ();
  g_autofree char *name = name_room_file (mc_test_world_first_room (&world));
  g_autofree char *path = mc_test_world_path (&world, name);

  mc_bot_solve_room (world.journey);
  g_clear_object (&world.journey);

  g_autofree char *solved = mc_test_read (path);
  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (symlink (path, path));
  mc_test_world_open (&world);
  mc_test_await_trouble (name);
  g_assert_no_errno (g_remove (path));
  mc_test_write (path, solved);
  mc_journey_enter_room (world.journey);
  mc_test_world_open (&world);
  g_assert_false (mc_journey_can_enter (world.journey));
}

static void
test_unwritable_file (void)
{
  g_auto (McTestWorld) world = mc_test_world_new_at_room ();
  g_autofree char *rooms = mc_test_world_path (&world, "rooms");

  mc_bot_solve_room (world.journey);
  mc_test_write (rooms, "a file where the folder should be");
  g_assert_false (mc_journey_save (world.journey, NULL));

  g_autoptr (McWorldState) stored = mc_world_state_read_or_recover (world.folder, NULL);
  g_assert_cmpint (stored->totals.rooms, ==, 1);
  g_assert_no_errno (g_remove (rooms));
  g_assert_true (mc_journey_save (world.journey, NULL));
  mc_test_world_open (&world);
  g_assert_false (mc_journey_can_enter (world.journey));
}

static void
test_win_ahead_of_the_state (void)
{
  g_auto (McTestWorld) world = mc_test_world_new_at_room ();
  const McWorldTotals before = *mc_test_world_totals (&world);

  g_assert_true (mc_journey_save (world.journey, NULL));

  g_autofree char *earlier = mc_test_world_read (&world, "world.json");
  mc_bot_solve_room (world.journey);
  g_clear_object (&world.journey);
  mc_test_world_write (&world, "world.json", earlier);
  mc_test_world_open (&world);
  mc_test_world_assert_room_paid (&world, &before, 1, 1);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/room-files/a-damaged-or-missing-file-pays-nothing-twice",
                   test_lost_file_pays_nothing_twice);
  g_test_add_func ("/room-files/a-newer-file-is-left-alone-and-the-rest-is-saved", test_newer_file);
  g_test_add_func ("/room-files/a-file-that-could-not-be-read-is-not-replaced",
                   test_file_that_is_unreadable_for_a_while);
  g_test_add_func ("/room-files/a-file-that-cannot-be-written-loses-nothing", test_unwritable_file);
  g_test_add_func ("/room-files/a-win-that-a-kill-left-unpaid-is-paid",
                   test_win_ahead_of_the_state);
  return g_test_run ();
}
