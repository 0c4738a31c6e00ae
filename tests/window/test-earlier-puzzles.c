/* The generator has changed since version 0.2, whose files these are. */
#include "mc-driver.h"
#include "mc-level-page.h"
#include "mc-paths.h"
#include "mc-picker.h"

#define GRID "ea8d69410e03e20a6498"

static const char settings[] = "[settings]\n"
                               "format-version=1\n"
                               "current-level='KEY'\n"
                               "records={'KEY': (13202, 3, 3, 3, '" GRID "')}\n";

static const char attempt[] =
    "{\"key\":\"KEY\",\"grid\":\"" GRID "\",\"moves\":1,\"milliseconds\":297,"
    "\"mirrors\":[{\"x\":10,\"y\":8,\"type\":\"/\",\"piece\":\"mirror\"}],\"seen\":\""
    "0000000000000000000000000000000000000000000000000000000000000000000000000000000000000"
    "000000000000000110000000000111100000000001110000000000111000000000001000000000000000\","
    "\"level\":\"id: 20270104\\nname: Whispering Vault\\ndifficulty: medium\\nmax_mirrors: 5\\n\\n"
    "█████████████\\n"
    "██....█.....█\\n"
    "██..........█\\n"
    "███...1...1.█\\n"
    "█.....▽..~~██\\n"
    "█..█..█...~██\\n"
    "████..█...~.█\\n"
    "██.█..██.█..█\\n"
    "█.......█..◄█\\n"
    "█████...~~.██\\n"
    "███...~~~..██\\n"
    "███.█..~.████\\n"
    "█████████████\\n\",\"version\":1}";

static void
store (McFolder folder, const char *name, const char *sample, const char *key)
{
  g_autofree char *path = mc_path (folder, name);
  g_autoptr (GString) text = g_string_new (sample);

  g_string_replace (text, "KEY", key, 0);
  mc_test_write (path, text->str);
}

static void
store_attempt (const char *key)
{
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, key, -1);
  g_autofree char *name = g_strdup_printf ("loose-%.20s.json", hash);

  store (MC_FOLDER_ATTEMPTS, name, attempt, key);
}

static McGame *
playing (void)
{
  mc_driver_wait_for (mc_driver_find (MC_TYPE_LEVEL_PAGE) != NULL);
  return mc_level_page_get_game (mc_driver_find (MC_TYPE_LEVEL_PAGE));
}

static void
test_solved_day (void)
{
  g_autofree char *key = mc_daily_key ();

  store (MC_FOLDER_SETTINGS, "settings.ini", settings, key);
  mc_driver_start ();
  g_assert_nonnull (mc_driver_find_text ("Solved today"));
  mc_driver_click_text ("Daily Puzzle");
  g_assert_cmpstr (mc_game_get_entry (playing ())->grid_hash, !=, GRID);
  g_assert_true (mc_game_was_completed (playing ()));
  mc_driver_stop ();
}

static void
test_unfinished (void)
{
  g_autofree char *key = mc_daily_key ();

  store_attempt (key);
  mc_driver_start ();
  mc_driver_click_text ("Daily Puzzle");
  g_assert_cmpstr (mc_game_get_entry (playing ())->grid_hash, ==, GRID);
  g_assert_cmpint (mc_attempt_get_mirrors_left (mc_game_get_attempt (playing ())), ==, 4);
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/earlier-puzzles/a-solved-day-stays-solved", test_solved_day);
  g_test_add_func ("/earlier-puzzles/an-unfinished-day-goes-on-in-its-own-cave", test_unfinished);
  return g_test_run ();
}
