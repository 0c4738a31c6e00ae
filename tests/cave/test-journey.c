/* Plays the Endless Cave in the real window. */
#include "mc-bot.h"
#include "mc-driver.h"
#include "mc-hint-card.h"
#include "mc-journey-page.h"
#include "mc-map.h"
#include "mc-play-view.h"
#include "mc-save.h"

#define MAX_HINTS 40

/* Takes @journey. Returns: (transfer none) */
static McJourney *
show (McJourney *journey)
{
  McWindow *window = mc_driver_start ();

  mc_window_show_page (window, mc_journey_page_factory (journey));
  mc_driver_settle ();
  g_object_unref (journey);
  return journey;
}

static const McWorldState *
state (void)
{
  return mc_journey_get_state (mc_journey_page_get_journey (mc_driver_find (MC_TYPE_JOURNEY_PAGE)));
}

static McPoint
lamp_cell (McJourney *journey)
{
  return mc_attempt_get_grid (mc_journey_get_attempt (journey))->lamps[0];
}

#define wait_for_text(text) mc_driver_wait_for (mc_driver_find_text (text) != NULL)

/* Scrolls as a player would have to, since a beacon may lie off screen. */
static void
click_cell (McPoint at)
{
  mc_board_glide_to (mc_driver_find (MC_TYPE_BOARD), at);
  mc_driver_click_cell (at, 1);
}

/* A hint puts the cursor on its cell, so H and Space are all it takes. */
static void
follow_hints (McJourney *journey, McPoint goal_cell)
{
  McGoal goal;

  for (int i = 0; mc_journey_goal_at (journey, goal_cell, &goal); i++)
    {
      g_assert_cmpint (i, <, MAX_HINTS);
      mc_driver_keys ("h");

      const McHint step = mc_hint_card_get_step (mc_driver_find (MC_TYPE_HINT_CARD));
      g_assert_cmpint (step.kind, !=, MC_HINT_NONE);
      mc_driver_keys (step.kind == MC_HINT_PLACE && step.cell.variant == MC_BACKSLASH
                          ? "space space"
                      : step.kind == MC_HINT_PLACE || step.kind == MC_HINT_TURN ? "space"
                                                                                : "Delete");
    }
}

static void
test_first_hop (void)
{
  McJourney *journey = show (mc_bot_start ("1", NULL));
  const McPoint beacon = mc_bot_beacon (journey, MC_RIGHT);

  wait_for_text ("Click the lamp to turn it");
  click_cell (beacon);
  wait_for_text ("This beacon takes a beam going right. Par is 3 mirrors.");
  follow_hints (journey, beacon);
  wait_for_text ("Beacon lit at par!");
  wait_for_text ("2 beacons");
  wait_for_text ("1 spark");
  wait_for_text ("Farthest: 1");
  mc_assert_point (state ()->lamp, 0, 0);

  click_cell (beacon);
  mc_driver_wait_for (state ()->lamp.x == 1);
  wait_for_text ("7 mirrors left");
  g_assert_false (gtk_widget_is_sensitive (mc_driver_find_text ("Undo")));
  mc_driver_stop ();
}

static void
test_hop_by_keys (void)
{
  McJourney *journey = show (mc_bot_start ("1", NULL));
  McBoard *board = mc_driver_find (MC_TYPE_BOARD);
  const McPoint beacon = mc_bot_beacon (journey, MC_DOWN);

  for (int i = 0; i < MAX_HINTS && !mc_point_equal (mc_board_get_cursor (board), beacon); i++)
    mc_driver_keys ("t");
  mc_driver_keys ("space");
  follow_hints (journey, beacon);
  mc_driver_keys ("m Down Return");
  mc_driver_wait_for (state ()->lamp.y == 1);
  g_assert_null (mc_driver_find (MC_TYPE_MAP));
  g_assert_true (gtk_widget_is_focus (GTK_WIDGET (board)));
  mc_driver_stop ();
}

static void
test_no_travel_by_accident (void)
{
  McJourney *journey = mc_bot_start ("1", NULL);
  const McPoint beacon = mc_bot_beacon (journey, MC_LEFT);

  mc_bot_reach (journey, beacon);
  mc_bot_click (journey, lamp_cell (journey));
  show (journey);
  mc_driver_drag_cell (beacon, (McPoint){ beacon.x + 3, beacon.y }, 1);
  click_cell (beacon);
  mc_driver_click_text ("Stay");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_JOURNEY_PAGE) != NULL);
  mc_assert_point (state ()->lamp, 0, 0);
  g_assert_cmpint (state ()->n_mirrors, >, 0);

  click_cell (beacon);
  mc_driver_click_text ("Travel");
  mc_driver_wait_for (mc_journey_get_state (journey)->lamp.x == -1);
  mc_driver_stop ();
}

static void
test_old_beacon_on_the_beam (void)
{
  McJourney *journey = mc_bot_start ("1", NULL);
  const McPoint beacon = mc_bot_beacon (journey, MC_LEFT);

  mc_bot_reach (journey, beacon);
  show (journey);
  click_cell (beacon);
  wait_for_text ("Travel to this beacon?");
  mc_driver_click_text ("Stay");
  mc_driver_stop ();
}

static void
test_menu_returns_focus (void)
{
  show (mc_bot_start ("1", NULL));
  mc_driver_keys ("F10");
  mc_driver_click_text ("Copy Seed");
  wait_for_text ("The seed has been copied.");
  mc_driver_wait_for (gtk_widget_is_focus (mc_driver_find (MC_TYPE_BOARD)));
  mc_driver_stop ();
}

static void
test_crystal (void)
{
  McJourney *journey = mc_bot_start ("3", NULL);
  const McPoint crystal = mc_bot_walk_to_pocket (journey);

  show (journey);
  click_cell (crystal);
  wait_for_text ("It takes a spark to clear the way. Hints now lead here.");
  follow_hints (journey, crystal);
  wait_for_text ("Crystal collected!");
  g_assert_null (mc_driver_find_text ("0 crystals"));
  mc_driver_keys ("ctrl+z");
  wait_for_text ("0 crystals");
  mc_driver_stop ();
}

static void
test_hall (void)
{
  McJourney *journey = mc_bot_start ("4", NULL);
  McChunkId hall;
  McGoal goal;

  g_assert_true (mc_journey_find_hall (journey, &hall));
  mc_bot_walk_to (journey, hall);
  show (journey);
  wait_for_text ("Great hall: here");
  wait_for_text ("Light all its crystals with one beam: 0 of 6.");
  g_assert_true (mc_journey_hall_goal (journey, &goal));
  follow_hints (journey, goal.at);
  wait_for_text ("The great hall is lit!");
  wait_for_text ("6 crystals");
  g_assert_null (mc_driver_find_text ("Great hall: here"));
  mc_driver_stop ();
}

static void
test_rebuild (void)
{
  McJourney *journey = show (mc_bot_start ("1", NULL));
  const McDirection first = state ()->lamp_direction;

  mc_driver_keys ("l space");
  g_assert_cmpint (state ()->lamp_direction, !=, first);
  mc_window_rebuild (
      MC_WINDOW (gtk_widget_get_root (GTK_WIDGET (mc_driver_find (MC_TYPE_JOURNEY_PAGE)))));
  mc_driver_settle ();
  mc_driver_keys ("ctrl+z");
  g_assert_cmpint (mc_journey_get_state (journey)->lamp_direction, ==, first);
  mc_driver_stop ();
}

static void
test_failed_save (void)
{
  g_autofree char *folder = NULL;
  McJourney *journey = mc_bot_start ("1", &folder);
  g_autofree char *path = g_build_filename (folder, "world.json", NULL);

  g_assert_true (mc_journey_save (show (journey), NULL));
  g_assert_true (mc_save_text (path, "{\"version\": 2}", -1, NULL));
  mc_driver_keys ("l space");
  wait_for_text ("comes from a newer version");
  mc_driver_keys ("Escape");
  mc_driver_click_text ("Stay");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_JOURNEY_PAGE) != NULL);
  mc_driver_keys ("Escape");
  mc_driver_click_text ("Leave Anyway");
  wait_for_text ("New World");
  mc_driver_stop ();
}

static void
click_at_random (GRand *rand)
{
  const int x = g_rand_int_range (rand, 300, 800);
  const int y = g_rand_int_range (rand, 200, 560);

  mc_driver_xdotool ("mousemove %d %d mousedown 1 mouseup 1", x, y);
}

/* The bot keeps lighting beacons, so that the input also meets sparks and travel. */
static void
test_random_input (void)
{
  static const char *const keys[] = { "h space",
                                      "h space",
                                      "h space",
                                      "h space",
                                      "h space space",
                                      "t space",
                                      "b space",
                                      "l space",
                                      "ctrl+z",
                                      "ctrl+y",
                                      "r",
                                      "g",
                                      "Delete",
                                      "Up",
                                      "Left",
                                      "minus",
                                      "plus",
                                      "Home",
                                      "m Right Return",
                                      "m Up Return",
                                      "m",
                                      "Return" };
  g_autoptr (McJourney) journey = g_object_ref (show (mc_bot_start ("5", NULL)));
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  const McWorldTotals *totals = &mc_journey_get_state (journey)->totals;

  for (int round = 0; round < (g_test_thorough () ? 3000 : 60); round++)
    {
      if (round % 8 == 0)
        click_at_random (rand);
      if (round % 10 == 0 && mc_driver_find (MC_TYPE_PLAY_VIEW) != NULL)
        mc_bot_reach (journey, mc_bot_beacon (journey, round / 10 % 2 == 0 ? MC_RIGHT : MC_UP));
      mc_driver_keys (keys[g_rand_int_range (rand, 0, G_N_ELEMENTS (keys))]);
      g_assert_cmpint (totals->sparks, >=, 0);
      g_assert_cmpint (totals->crystals, >=, 0);
    }
  g_test_message ("%d beacons, %d crystals", totals->beacons, totals->crystals);
  g_assert_cmpint (totals->beacons, >, 2);
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/cave/hints-lead-to-the-picked-beacon-and-a-click-travels", test_first_hop);
  g_test_add_func ("/cave/a-hop-needs-only-the-keyboard", test_hop_by_keys);
  g_test_add_func ("/cave/travel-asks-before-it-undoes-work", test_no_travel_by_accident);
  g_test_add_func ("/cave/travel-asks-unless-the-beacon-has-just-been-lit",
                   test_old_beacon_on_the_beam);
  g_test_add_func ("/cave/the-menu-gives-the-keyboard-back", test_menu_returns_focus);
  g_test_add_func ("/cave/hints-lead-to-a-picked-crystal", test_crystal);
  g_test_add_func ("/cave/hints-lead-through-a-great-hall", test_hall);
  g_test_add_func ("/cave/a-change-of-language-keeps-undo", test_rebuild);
  g_test_add_func ("/cave/a-failed-save-is-shown-and-guards-the-way-out", test_failed_save);
  g_test_add_func ("/cave/random-input-does-no-harm", test_random_input);
  return g_test_run ();
}
