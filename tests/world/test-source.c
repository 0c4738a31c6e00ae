/* The journey has an end, and the compass leads there. */
#include "mc-bot.h"
#include "mc-compass.h"
#include "mc-itinerary.h"
#include "mc-test.h"

#define ALL_TOOLS ((1 << MC_N_CAVE_TOOLS) - 1)

static void
reach_source_by_sides (McJourney *journey)
{
  while (!mc_journey_get_state (journey)->totals.has_source)
    {
      mc_bot_walk_to (journey, mc_compass_get_place (journey).id);
      mc_bot_solve_room (journey);
    }
}

static void
test_reaching_the_source (gconstpointer by_sides)
{
  const int n_by_default = by_sides != NULL ? 1 : 3;
  int fewest = G_MAXINT, most = 0;

  for (int seed = 0; seed < (g_test_thorough () ? 100 : n_by_default); seed++)
    {
      g_autofree char *text = g_strdup_printf ("%d", seed);
      g_autoptr (McJourney) journey = mc_bot_start (text, NULL);
      const McWorldTotals *totals = &mc_journey_get_state (journey)->totals;

      (by_sides != NULL ? reach_source_by_sides : mc_bot_reach_source) (journey);
      fewest = MIN (fewest, totals->beacons - 1);
      most = MAX (most, totals->beacons - 1);
      g_assert_cmpint (totals->tools, ==, ALL_TOOLS);
      g_assert_cmpint (totals->halls, ==, MC_N_CLIMATES);

      /* The world goes on. */
      g_assert_cmpint (mc_compass_get_place (journey).kind, ==, MC_PLACE_HALL);
      mc_bot_follow_compass (journey);
    }
  g_test_message ("after lighting %d to %d beacons", fewest, most);
  g_assert_cmpint (fewest, >=, 40);
  g_assert_cmpint (most, <=, 60);
}

static void
test_compass_follows_the_itinerary (void)
{
  g_autoptr (McJourney) journey = mc_bot_start ("1", NULL);
  const McItinerary itinerary = mc_itinerary_of (mc_journey_get_cave (journey));

  g_assert_true (mc_chunk_id_equal (mc_compass_get_place (journey).id, itinerary.halls[0]));
  g_assert_cmpuint (mc_journey_find_missing_tools (journey, itinerary.source), ==, ALL_TOOLS);
  for (gint64 hops = mc_cave_depth (itinerary.halls[0]); hops > 0; hops--)
    mc_bot_follow_compass (journey);
  g_assert_false (mc_point_is_somewhere (mc_compass_choose_hop (journey)));
  mc_bot_solve_room (journey);
  g_assert_true (mc_chunk_id_equal (mc_compass_get_place (journey).id, itinerary.halls[1]));
}

static void
test_compass_to_a_chosen_place (void)
{
  g_autofree char *folder = NULL;
  g_autoptr (McJourney) journey = mc_bot_start ("1", &folder);

  mc_bot_walk_to (journey, (McChunkId){ 0, 2 });
  mc_journey_set_compass (journey, (McPlace){ MC_PLACE_HOME, MC_HOME });
  g_clear_object (&journey);
  journey = mc_bot_open (folder);
  g_assert_cmpint (mc_compass_get_place (journey).kind, ==, MC_PLACE_HOME);
  mc_bot_follow_compass (journey);
  mc_bot_follow_compass (journey);
  mc_assert_point (mc_journey_get_state (journey)->lamp, 0, 0);
  g_assert_cmpint (mc_journey_get_state (journey)->totals.beacons, ==, 3);
  g_assert_cmpint (mc_compass_get_place (journey).kind, ==, MC_PLACE_HALL);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_data_func ("/source/is-reached-after-40-to-60-beacons", NULL,
                        test_reaching_the_source);
  g_test_add_data_func ("/source/is-reached-without-diagonal-hops-too", "by sides",
                        test_reaching_the_source);
  g_test_add_func ("/compass/leads-from-hall-to-hall", test_compass_follows_the_itinerary);
  g_test_add_func ("/compass/keeps-a-chosen-place-until-the-lamp-is-there",
                   test_compass_to_a_chosen_place);
  return g_test_run ();
}
