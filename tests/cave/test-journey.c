/* Plays the Endless Cave in the real window. */
#include "mc-cave-driver.h"
#include "mc-compass.h"
#include "mc-edge-badge.h"
#include "mc-journey-page.h"
#include "mc-map.h"
#include "mc-play-view.h"
#include "mc-save.h"

#define MOST_STOPS 40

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

static void
test_first_hop (void)
{
  McJourney *journey = mc_cave_driver_show (mc_bot_start_with (1, "1", NULL));
  const McPoint beacon = mc_bot_beacon (journey, MC_RIGHT);

  mc_cave_driver_wait_for_text ("Click the lamp to turn it");
  mc_cave_driver_click_cell (beacon);
  mc_cave_driver_wait_for_text ("This beacon takes a beam going right. Par is 3 mirrors.");
  mc_cave_driver_reach (journey, beacon);
  mc_cave_driver_wait_for_text ("Beacon lit at par!");
  mc_cave_driver_wait_for_text ("2 beacons");
  mc_cave_driver_wait_for_text ("1 spark");
  mc_assert_point (state ()->lamp, 0, 0);

  mc_cave_driver_click_cell (beacon);
  mc_driver_wait_for (state ()->lamp.x == 1);
  mc_cave_driver_wait_for_text ("7 mirrors left");
  g_assert_false (gtk_widget_is_sensitive (mc_driver_find_text ("Undo")));
  mc_driver_stop ();
}

static void
test_hop_by_keys (void)
{
  McJourney *journey = mc_cave_driver_show (mc_bot_start ("1", NULL));
  McBoard *board = mc_driver_find (MC_TYPE_BOARD);
  const McPoint beacon = mc_bot_beacon (journey, MC_DOWN);

  for (int i = 0; i < MOST_STOPS && !mc_point_equal (mc_board_get_cursor (board), beacon); i++)
    mc_driver_keys ("t");
  mc_driver_keys ("space");
  mc_cave_driver_reach (journey, beacon);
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
  mc_cave_driver_show (journey);
  mc_board_glide_to (mc_driver_find (MC_TYPE_BOARD), beacon);
  mc_driver_drag_cell (beacon, (McPoint){ beacon.x + 3, beacon.y }, 1);
  mc_cave_driver_click_cell (beacon);
  mc_driver_click_text ("Stay");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_JOURNEY_PAGE) != NULL);
  mc_assert_point (state ()->lamp, 0, 0);
  g_assert_cmpuint (g_bytes_get_size (state ()->work.pieces), >, 0);

  mc_cave_driver_click_cell (beacon);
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
  mc_cave_driver_show (journey);
  mc_cave_driver_click_cell (beacon);
  mc_cave_driver_wait_for_text ("Travel to this beacon?");
  mc_driver_click_text ("Stay");
  mc_driver_stop ();
}

static void
test_menu_returns_focus (void)
{
  mc_cave_driver_show (mc_bot_start ("1", NULL));
  mc_driver_keys ("F10");
  mc_driver_click_text ("Copy Seed");
  mc_cave_driver_wait_for_text ("The seed has been copied.");
  mc_driver_wait_for (gtk_widget_is_focus (mc_driver_find (MC_TYPE_BOARD)));
  mc_driver_stop ();
}

static void
test_crystal (void)
{
  McJourney *journey = mc_bot_start ("3", NULL);
  const McPoint crystal = mc_bot_walk_to_pocket (journey);

  mc_cave_driver_show (journey);
  mc_cave_driver_click_cell (crystal);
  mc_cave_driver_wait_for_text ("It takes three sparks to break it. Hints now lead here.");
  mc_cave_driver_reach (journey, crystal);
  mc_cave_driver_wait_for_text ("Crystal collected!");
  g_assert_null (mc_driver_find_text ("0 crystals"));
  mc_driver_keys ("ctrl+z");
  mc_cave_driver_wait_for_text ("0 crystals");
  mc_driver_stop ();
}

static void
test_open_hall (void)
{
  McJourney *journey = mc_bot_start_with (1, "4", NULL);
  McGoal goal;

  mc_bot_walk_to (journey, mc_compass_get_place (journey).id);
  mc_cave_driver_show (journey);
  mc_cave_driver_wait_for_text ("Great Hall: here");
  mc_cave_driver_wait_for_text ("Light all its crystals with one beam: 0 of 6.");
  g_assert_true (mc_journey_hall_goal (journey, &goal));
  mc_cave_driver_reach (journey, goal.at);
  mc_cave_driver_wait_for_text (" yours");
  mc_driver_click_text ("Continue");
  mc_cave_driver_wait_for_text ("The great hall is lit!");
  mc_cave_driver_wait_for_text ("6 crystals");
  g_assert_null (mc_driver_find_text ("Great Hall: here"));
  mc_driver_stop ();
}

static void
test_hints_follow_the_compass (void)
{
  McJourney *journey = mc_cave_driver_show (mc_bot_start ("2", NULL));

  mc_cave_driver_wait_for_text (": 3 hops");
  for (int i = 0; mc_chunk_id_equal (state ()->lamp, MC_HOME); i++)
    {
      g_assert_cmpint (i, <, MOST_STOPS);
      mc_cave_driver_follow_hint ();
    }
  mc_cave_driver_wait_for_text (": 2 hops");
  g_assert_cmpint (mc_journey_get_state (journey)->totals.beacons, ==, 2);
  mc_driver_stop ();
}

static void
test_next_beacon_stands_out (void)
{
  McJourney *journey = mc_cave_driver_show (mc_bot_start ("2", NULL));
  McBoard *board = mc_driver_find (MC_TYPE_BOARD);

  /* Out of sight, each beacon has a pin. */
  mc_board_pan (board, 9000, -7000);
  for (gint64 way = -1; way <= 1; way += 2)
    {
      int n_next = 0;

      mc_journey_set_compass (journey, (McPlace){ MC_PLACE_REGION, { 9 * way, 0 } });
      g_bytes_unref (mc_driver_take_picture ());

      const GArray *pins = mc_board_get_pins (board);
      for (guint i = 0; i < pins->len; i++)
        {
          const McEdgeBadge *pin = &g_array_index (pins, McEdgeBadge, i);

          if (pin->is_next)
            g_assert_cmpint (pin->goal.x / MC_CHUNK_SIDE, ==, 1 + way);
          n_next += pin->is_next;
        }
      g_assert_cmpint (n_next, ==, 1);
    }
  mc_driver_stop ();
}

static gboolean
is_in_view (McPoint at)
{
  GtkWidget *board = mc_driver_find (MC_TYPE_BOARD);
  const graphene_rect_t cell = mc_board_get_cell_bounds (MC_BOARD (board), at);

  return gtk_widget_contains (board, cell.origin.x, cell.origin.y);
}

static void
test_back_to_the_lamp (void)
{
  McJourney *journey = mc_cave_driver_show (mc_bot_start ("2", NULL));

  g_assert_true (is_in_view (mc_compass_choose_hop (journey)));
  for (int by_key = 0; by_key < 2; by_key++)
    {
      mc_board_pan (mc_driver_find (MC_TYPE_BOARD), 9000, -7000);
      g_assert_false (is_in_view (lamp_cell (journey)));
      if (by_key)
        mc_driver_keys ("Home");
      else
        mc_driver_click_text ("Return to the Lamp");
      mc_driver_wait_for (is_in_view (lamp_cell (journey)));
    }
  mc_driver_stop ();
}

static void
test_rebuild (void)
{
  McJourney *journey = mc_cave_driver_show (mc_bot_start ("1", NULL));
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

  g_assert_true (mc_journey_save (mc_cave_driver_show (journey), NULL));
  g_assert_true (mc_save_text (path, "{\"version\": 3}", -1, NULL));
  mc_driver_keys ("l space");
  mc_cave_driver_wait_for_text ("comes from a newer version");
  mc_driver_keys ("Escape");
  mc_driver_click_text ("Stay");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_JOURNEY_PAGE) != NULL);
  mc_driver_keys ("Escape");
  mc_driver_click_text ("Leave Anyway");
  mc_cave_driver_wait_for_text ("New World");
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
                                      "e",
                                      "e h space",
                                      "s b space",
                                      "s f space",
                                      "s m",
                                      "j Down Return",
                                      "Return" };
  g_autoptr (McJourney) journey = g_object_ref (mc_cave_driver_show (mc_bot_start ("5", NULL)));
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);
  const McWorldTotals *totals = &mc_journey_get_state (journey)->totals;

  for (int round = 0; round < (g_test_thorough () ? 3000 : 60); round++)
    {
      if (round % 8 == 0)
        click_at_random (rand);
      if (round % 10 == 0 && mc_driver_find (MC_TYPE_PLAY_VIEW) != NULL
          && !mc_journey_get_state (journey)->in_room)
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
  g_test_add_func ("/cave/hints-lead-through-an-old-hall-to-a-tool", test_open_hall);
  g_test_add_func ("/cave/hints-agree-with-the-compass", test_hints_follow_the_compass);
  g_test_add_func ("/cave/the-beacon-of-the-compass-stands-out", test_next_beacon_stands_out);
  g_test_add_func ("/cave/a-key-and-a-button-return-to-the-lamp", test_back_to_the_lamp);
  g_test_add_func ("/cave/a-change-of-language-keeps-undo", test_rebuild);
  g_test_add_func ("/cave/a-failed-save-is-shown-and-guards-the-way-out", test_failed_save);
  g_test_add_func ("/cave/random-input-does-no-harm", test_random_input);
  return g_test_run ();
}
