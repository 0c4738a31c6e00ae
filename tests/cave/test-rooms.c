/* Rooms and sparks in the real window. */
#include "mc-cave-driver.h"
#include "mc-compass.h"
#include "mc-itinerary.h"
#include "mc-journey-page.h"

/* Returns: (transfer full): a journey with the lamp by its first room. */
static McJourney *
start_at_room (const char *seed)
{
  McJourney *journey = mc_bot_start (seed, NULL);

  mc_bot_hop (journey, mc_itinerary_of (mc_journey_get_cave (journey)).heading);
  return journey;
}

static McPoint
room_cell (McJourney *journey)
{
  const McWorldState *state = mc_journey_get_state (journey);

  return mc_window_point (
      MC_WINDOW_MIDDLE,
      mc_point_add (mc_room_plan_of (state->cave, state->lamp).corner, (McPoint){ 4, 4 }));
}

static void
test_room (void)
{
  McJourney *journey = mc_cave_driver_show (start_at_room ("1"));
  const McWorldState *state = mc_journey_get_state (journey);

  mc_cave_driver_wait_for_text ("Click it, or press E, to enter.");
  mc_cave_driver_click_cell (room_cell (journey));
  mc_driver_wait_for (state->in_room);
  mc_driver_keys ("s");
  mc_cave_driver_wait_for_text ("Sparks do nothing in a room.");

  mc_cave_driver_follow_hint ();
  mc_driver_keys ("Escape");
  mc_cave_driver_wait_for_text ("7 mirrors left");
  mc_driver_click_text ("Enter");
  mc_driver_wait_for (state->in_room);
  g_assert_cmpint (mc_attempt_get_outcome (mc_journey_get_room_attempt (journey)).n_pieces, ==, 1);

  mc_cave_driver_solve_room (journey);
  mc_cave_driver_wait_for_text ("You win 1 crystal.");
  mc_driver_keys ("Return");
  mc_driver_wait_for (!state->in_room);
  mc_driver_wait_for (gtk_widget_is_focus (mc_driver_find (MC_TYPE_BOARD)));
  mc_driver_stop ();
}

static void
test_vault_and_hall (void)
{
  McJourney *journey = mc_bot_start ("1", NULL);
  const McItinerary itinerary = mc_itinerary_of (mc_journey_get_cave (journey));
  const McChunkId vault = mc_chunk_id_step (
      MC_HOME, mc_direction_opposite (mc_direction_clockwise (itinerary.heading)));

  mc_bot_walk_to (journey, vault);
  mc_cave_driver_show (journey);
  mc_driver_keys ("e");
  mc_cave_driver_wait_for_text ("This vault opens only to the");
  g_assert_false (mc_journey_get_state (journey)->in_room);

  g_assert_true (mc_journey_travel (journey, MC_HOME));
  mc_bot_walk_to (journey, itinerary.halls[0]);
  mc_driver_keys ("e");
  mc_cave_driver_wait_for_text ("No crystal can be taken alone.");
  mc_cave_driver_solve_room (journey);
  mc_cave_driver_wait_for_text ("The vaults with this sign now open to you");
  mc_driver_click_text ("Continue");
  mc_cave_driver_wait_for_text ("Your pouch gains a mirror.");

  g_assert_true (mc_journey_travel (journey, vault));
  mc_driver_keys ("e");
  mc_driver_wait_for (mc_journey_get_state (journey)->in_room);
  mc_driver_stop ();
}

static void
test_language_in_room (void)
{
  McJourney *journey = mc_cave_driver_show (start_at_room ("2"));

  mc_driver_keys ("e");
  mc_cave_driver_follow_hint ();
  mc_window_rebuild (MC_WINDOW (gtk_widget_get_root (mc_driver_find (MC_TYPE_JOURNEY_PAGE))));
  mc_driver_settle ();
  mc_driver_keys ("ctrl+z");
  g_assert_cmpint (mc_attempt_get_outcome (mc_journey_get_room_attempt (journey)).n_pieces, ==, 0);
  mc_driver_stop ();
}

static void
test_seal (void)
{
  McJourney *journey = mc_bot_start ("3", NULL);
  const McPoint seal = mc_bot_knock_at_pocket (journey);
  const McWorldTotals *totals = &mc_journey_get_state (journey)->totals;
  const int sparks = totals->sparks;

  mc_cave_driver_show (journey);
  mc_cave_driver_click_cell (seal);
  mc_cave_driver_wait_for_text ("free its crystals. It costs 3 sparks.");
  mc_driver_keys ("Escape");
  mc_cave_driver_click_cell (seal);
  g_assert_cmpint (totals->sparks, ==, sparks);
  mc_cave_driver_click_cell (seal);
  g_assert_cmpint (totals->sparks, ==, sparks - 3);
  mc_cave_driver_wait_for_text ("Crystal collected!");
  mc_driver_stop ();
}

static void
test_flare_and_mirror (void)
{
  McJourney *journey = mc_bot_start ("1", NULL);
  const McWorldTotals *totals = &mc_journey_get_state (journey)->totals;
  const McPoint dark = { MC_WINDOW_SIDE - 1, 0 };

  mc_bot_walk_to (journey, (McChunkId){ 3, 0 });
  mc_cave_driver_show (journey);
  g_assert_cmpint (totals->sparks, ==, 3);
  g_assert_false (mc_attempt_knows (mc_journey_get_attempt (journey), dark));
  mc_driver_keys ("s");
  mc_driver_click_text ("Flare in the Dark");
  mc_cave_driver_wait_for_text ("It costs 2 sparks.");
  mc_cave_driver_click_cell (dark);
  mc_cave_driver_wait_for_text ("You spent 2 sparks on a flare.");
  g_assert_true (mc_attempt_knows (mc_journey_get_attempt (journey), dark));

  mc_driver_click_text ("1 spark");
  mc_driver_click_text ("Borrow a Mirror");
  mc_cave_driver_wait_for_text ("8 mirrors left");
  mc_driver_keys ("s");
  mc_driver_click_text ("Blast");
  mc_cave_driver_wait_for_text ("You have too few sparks.");
  g_assert_cmpint (totals->sparks, ==, 0);
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/rooms/keep-their-pieces-and-pay-for-a-win", test_room);
  g_test_add_func ("/rooms/a-hall-gives-the-tool-that-opens-a-vault", test_vault_and_hall);
  g_test_add_func ("/rooms/a-change-of-language-keeps-undo", test_language_in_room);
  g_test_add_func ("/sparks/a-seal-says-its-price-before-it-breaks", test_seal);
  g_test_add_func ("/sparks/buy-a-flare-and-a-mirror-from-the-menu", test_flare_and_mirror);
  return g_test_run ();
}
