/* Worlds as each release wrote them. The hashes of the first format are from that release. */
#include "mc-test-world.h"
#include "mc-test.h"
#include "mc-world-list.h"

#define SHORT_SAMPLE_SIGHT "38ecfc15450d4ee5"

static void
test_version_1 (void)
{
  g_auto (McTestWorld) world = mc_test_world_copy_sample ("version-1");

  /* First as it is upgraded, and then from the files of that. */
  for (int round = 0; round < 2; round++)
    {
      mc_test_world_open (&world);

      const McWorldState *state = mc_journey_get_state (world.journey);
      g_assert_cmpstr (state->name, ==, "Test");
      g_assert_cmpint (state->cave.generator, ==, 1);
      mc_assert_point (state->lamp, 1, 4);
      g_assert_cmpint (state->totals.beacons, ==, 7);
      g_assert_cmpint (state->totals.crystals, ==, 1);
      g_assert_cmpint (state->totals.farthest, ==, 5);
      g_assert_cmpint (mc_attempt_get_outcome (mc_journey_get_attempt (world.journey)).n_pieces, ==,
                       3);
      mc_test_world_assert_sight (&world, SHORT_SAMPLE_SIGHT);
      g_assert_cmpint (mc_test_world_count_routeless (&world), ==, 1);
      g_assert_cmpint (state->totals.sparks, ==, 4);
    }

  g_autofree char *text = mc_test_world_read (&world, "world.json");
  mc_assert_contains (text, "\"version\":2");
}

static void
test_spare_of_version_1 (void)
{
  g_auto (McTestWorld) world = mc_test_world_copy_sample ("version-1");
  g_autofree char *spare = mc_bot_read_sample ("world.json");

  mc_test_world_open (&world);
  g_clear_object (&world.journey);
  mc_test_world_write (&world, "world.spare", spare);
  mc_test_world_write (&world, "world.json", "{");
  mc_test_world_open (&world);
  mc_test_world_assert_sight (&world, SHORT_SAMPLE_SIGHT);
  g_assert_cmpint (mc_test_world_count_routeless (&world), ==, 1);
}

static void
test_long_version_1 (void)
{
  g_auto (McTestWorld) world = mc_test_world_copy_sample ("version-1-long");

  g_assert_true (mc_world_list_rename (world.folder, "Renamed", NULL));
  mc_test_world_open (&world);
  mc_test_world_assert_sight (&world, MC_LONG_SAMPLE_SIGHT);
  g_assert_cmpint (mc_test_world_count_routeless (&world), ==, 1);
  g_assert_cmpint (mc_test_world_totals (&world)->halls, ==, 1);
  g_assert_cmpint (__builtin_popcount (mc_test_world_totals (&world)->tools), ==, 1);
}

static void
test_damage_found_by_the_upgrade (void)
{
  g_auto (McTestWorld) world = mc_test_world_copy_sample ("version-1");

  mc_test_world_write (&world, "regions/5_5.json", "{");
  mc_test_world_open (&world);

  g_autofree char *troubles = mc_test_take_troubles ();
  mc_assert_contains (troubles, "5_5.json");
}

static void
test_rebuilt_version_1 (void)
{
  g_auto (McTestWorld) world = mc_test_world_copy_sample ("version-1");

  mc_test_world_write (&world, "world.json", "{");
  mc_test_world_open (&world);
  g_assert_cmpint (mc_test_world_totals (&world)->beacons, >, 1);
  g_assert_cmpint (mc_test_world_count_routeless (&world), ==, 1);
}

static void
test_version_2 (void)
{
  g_auto (McTestWorld) world = mc_test_world_copy_sample ("version-2");

  mc_test_world_open (&world);
  mc_test_world_assert_sight (&world, "eca1d28502d99bbe");
  g_assert_cmpint (mc_test_world_count_routeless (&world), ==, 1);
  g_assert_cmpint (mc_test_world_totals (&world)->rooms, ==, 1);
  g_assert_cmpint (mc_journey_get_state (world.journey)->n_borrowed, ==, 1);

  McAttempt *half_done = mc_journey_get_room_attempt (world.journey);
  g_assert_cmpint (mc_attempt_get_moves (half_done), ==, 2);
  g_assert_cmpint (mc_attempt_get_outcome (half_done).n_pieces, >, 0);
  mc_bot_solve_room (world.journey);
  g_assert_cmpint (mc_test_world_totals (&world)->halls, ==, 1);

  g_assert_true (mc_journey_travel (world.journey, (McChunkId){ 0, -1 }));
  g_assert_nonnull (mc_journey_get_room (world.journey));
  g_assert_false (mc_journey_can_enter (world.journey));
}

/* Swaps a few characters for others that often keep the text valid JSON. */
static void
mangle (const McTestWorld *world, const char *name, GRand *rand)
{
  static const char characters[] = "0123456789-ef\"[{,/";
  g_autofree char *text = mc_test_world_read (world, name);
  const int length = (int) strlen (text);

  for (int n = g_rand_int_range (rand, 0, 3); n > 0; n--)
    {
      const int at = g_rand_int_range (rand, 0, length);
      text[at] = characters[g_rand_int_range (rand, 0, sizeof characters - 1)];
    }
  mc_test_world_write (world, name, text);
}

static void
test_mangled_files (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (9);

  for (int round = 0; round < (g_test_thorough () ? 5000 : 40); round++)
    {
      const gboolean has_rooms = round % 2 != 0;
      g_auto (McTestWorld) world =
          mc_test_world_copy_sample (has_rooms ? "version-2" : "version-1");
      g_autoptr (GError) error = NULL;

      mangle (&world, "world.json", rand);
      mangle (&world, "regions/0_0.json", rand);
      if (has_rooms)
        mangle (&world, "rooms/0_-3.json", rand);
      world.journey = mc_journey_open (world.folder, &error);
      if (world.journey == NULL)
        {
          g_assert_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_NEWER);
          continue;
        }
      mc_journey_travel (world.journey, MC_HOME);
      mc_bot_hop (world.journey, MC_LEFT);
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/formats/version-1-opens-cell-for-cell-and-is-upgraded", test_version_1);
  g_test_add_func ("/formats/a-spare-of-version-1-fits-upgraded-regions", test_spare_of_version_1);
  g_test_add_func ("/formats/a-hall-of-version-1-gives-its-tool", test_long_version_1);
  g_test_add_func ("/formats/the-upgrade-tells-of-a-damaged-region",
                   test_damage_found_by_the_upgrade);
  g_test_add_func ("/formats/version-1-is-upgraded-without-its-state-file-too",
                   test_rebuilt_version_1);
  g_test_add_func ("/formats/version-2-opens-with-a-solved-and-a-half-done-room", test_version_2);
  g_test_add_func ("/formats/a-mangled-world-opens-playable-or-is-newer", test_mangled_files);
  return g_test_run ();
}
