/* The list of worlds, in the real window. */
#include "mc-bot.h"
#include "mc-driver.h"
#include "mc-journey-page.h"
#include "mc-save.h"
#include "mc-world-row.h"
#include "mc-worlds-page.h"

#define NARROW 360
#define SHORT 640

static McWindow *
start_at_worlds (void)
{
  McWindow *window = mc_driver_start ();

  mc_window_show_page (window, mc_worlds_page_factory ());
  mc_driver_settle ();
  return window;
}

#define wait_for_text(text) mc_driver_wait_for (mc_driver_find_text (text) != NULL)

static const McWorldState *
wait_for_journey (void)
{
  mc_driver_wait_for (mc_driver_find (MC_TYPE_JOURNEY_PAGE) != NULL);
  return mc_journey_get_state (mc_journey_page_get_journey (mc_driver_find (MC_TYPE_JOURNEY_PAGE)));
}

static guint
count_worlds (void)
{
  g_autoptr (GPtrArray) worlds = mc_world_list_list ();

  return worlds->len;
}

static void
test_first_world (void)
{
  mc_driver_start ();
  mc_driver_click_text ("Endless Cave");
  mc_driver_click_text ("New World");
  wait_for_text ("The same seed");
  mc_driver_type ("../x\tblue moon");
  mc_driver_keys ("Return");
  wait_for_text ("The number by a beacon is its par");
  mc_driver_keys ("Return");
  g_assert_cmpstr (wait_for_journey ()->name, ==, "../x");
  g_assert_cmpstr (wait_for_journey ()->seed, ==, "blue moon");

  mc_driver_keys ("Escape");
  wait_for_text ("Seed: blue moon");
  mc_driver_keys ("ctrl+n");
  wait_for_text ("The same seed");
  mc_driver_keys ("Return");
  g_assert_cmpstr (wait_for_journey ()->name, ==, "World 1");
  g_assert_cmpuint (strlen (wait_for_journey ()->seed), ==, 9);
  mc_driver_stop ();
}

static void
test_rename_and_delete (void)
{
  g_free (mc_world_list_create ("Old", "1", MC_GENERATOR_VERSION, NULL));
  start_at_worlds ();
  mc_driver_keys ("F2");
  wait_for_text ("Rename World");
  mc_driver_type ("<b>%s & co");
  mc_driver_keys ("Return");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_WORLD_ROW) != NULL);
  wait_for_text ("<b>%s & co");

  mc_driver_keys ("Delete");
  wait_for_text ("gone for good");
  wait_for_text ("<b>%s & co");
  mc_driver_keys ("Return");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_WORLD_ROW) != NULL);
  g_assert_cmpuint (count_worlds (), ==, 1);

  mc_driver_click_text ("Delete");
  wait_for_text ("Delete this world?");
  mc_driver_click_text ("Delete");
  mc_driver_wait_for (count_worlds () == 0 && mc_driver_find (MC_TYPE_WORLD_ROW) == NULL);
  mc_driver_stop ();
}

static void
test_open_elsewhere (void)
{
  g_autoptr (McJourney) elsewhere = mc_bot_start ("1", NULL);

  start_at_worlds ();
  mc_driver_keys ("Return");
  wait_for_text ("open in another window");
  g_clear_object (&elsewhere);
  for (int visit = 0; visit < 2; visit++)
    {
      mc_driver_keys ("Return");
      wait_for_journey ();
      mc_driver_keys ("Escape");
      wait_for_text ("Seed: 1");
    }
  mc_driver_stop ();
}

static void
test_damaged (void)
{
  g_autofree char *folder = mc_world_list_create ("Lost", "77", MC_GENERATOR_VERSION, NULL);
  g_autofree char *path = g_build_filename (folder, "world.json", NULL);

  g_assert_true (mc_save_text (path, "{\"ver", -1, NULL));
  start_at_worlds ();
  wait_for_text ("has been set aside");
  mc_driver_click_text ("Lost");
  g_assert_cmpstr (wait_for_journey ()->seed, ==, "77");
  mc_driver_stop ();
}

static void
assert_fits (gpointer widget)
{
  int width = 0, height = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, <=, NARROW);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, NARROW, &height, NULL, NULL, NULL);
  g_assert_cmpint (height, <=, SHORT);
}

static void
test_narrow (void)
{
  g_autoptr (GString) name = g_string_new ("\033[2J <b>%s מערה ");

  while (g_utf8_strlen (name->str, -1) < MC_WORLD_MAX_TEXT - 2)
    g_string_append (name, "W\n\u2028");
  g_free (mc_world_list_create (name->str, name->str, MC_GENERATOR_VERSION, NULL));

  McWindow *window = start_at_worlds ();
  mc_driver_resize (NARROW, SHORT);
  assert_fits (mc_window_get_page (window));
  mc_driver_keys ("Delete");
  wait_for_text ("Delete this world?");
  assert_fits (gtk_widget_get_root (mc_driver_find_text ("Cancel")));
  mc_driver_click_text ("Cancel");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_WORLD_ROW) != NULL);
  mc_driver_keys ("Return");
  wait_for_journey ();
  wait_for_text (" [2J <b>%s מערה W  W");
  assert_fits (mc_window_get_page (window));
  mc_journey_page_explain (GTK_WIDGET (window), (McCave){ .generator = MC_GENERATOR_VERSION });
  wait_for_text ("Explore");
  assert_fits (gtk_widget_get_root (mc_driver_find_text ("Explore")));
  mc_driver_click_text ("Explore");
  mc_driver_stop ();
}

static McDirection
stored_direction (const char *folder)
{
  g_autoptr (McWorldState) stored = mc_world_state_read_or_recover (folder, NULL);

  return stored->lamp_direction;
}

static void
test_killed (void)
{
  g_autofree char *folder = mc_world_list_create ("Killed", "1", MC_GENERATOR_VERSION, NULL);

  g_object_unref (mc_bot_open (folder));

  const McDirection turned = mc_direction_clockwise (stored_direction (folder));
  GSubprocess *game = mc_driver_spawn ((const char *[]){ NULL });

  mc_driver_xdotool ("mousemove 1279 799");
  mc_driver_keys ("Right Right Right Return");
  mc_driver_xdotool ("search --sync --onlyvisible --name Endless.Cave");
  mc_driver_keys ("Return");
  mc_driver_xdotool ("search --sync --onlyvisible --name Killed");
  mc_driver_keys ("l space");
  mc_driver_wait_for (stored_direction (folder) == turned);
  g_assert_null (mc_journey_open (folder, NULL));
  mc_driver_kill (game, SIGKILL);

  g_autoptr (McJourney) journey = mc_bot_open (folder);
  g_assert_cmpint (mc_journey_get_state (journey)->lamp_direction, ==, turned);
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/worlds/the-first-is-explained-and-a-seed-is-typed-or-random",
                   test_first_world);
  g_test_add_func ("/worlds/renaming-keeps-text-and-deleting-asks", test_rename_and_delete);
  g_test_add_func ("/worlds/one-that-is-open-elsewhere-is-refused", test_open_elsewhere);
  g_test_add_func ("/worlds/a-damaged-one-is-recovered-with-a-warning", test_damaged);
  g_test_add_func ("/worlds/every-page-fits-a-phone-whatever-the-name", test_narrow);
  g_test_add_func ("/worlds/a-killed-game-has-saved-and-frees-its-world", test_killed);
  return g_test_run ();
}
