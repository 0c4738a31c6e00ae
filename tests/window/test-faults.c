#include "mc-driver.h"
#include "mc-launch.h"
#include "mc-paths.h"
#include "mc-picker.h"
#include "mc-play-view.h"
#include "mc-records.h"

/* Returns: the moves of the stored attempt at level 1, or -1, and fails if anything is damaged. */
static int
stored_moves (void)
{
  g_autofree char *path = mc_path (MC_FOLDER_LEVELS, "classic/level-1.txt");
  g_autoptr (McLevelEntry) entry = mc_level_entry_load (path, "classic");
  g_autoptr (McAttemptStore) attempts = mc_attempt_store_new ();
  g_autoptr (McSettings) settings = mc_settings_new (NULL);

  mc_settings_load (settings);

  g_autoptr (McAttempt) attempt = mc_attempt_store_get (attempts, entry);
  g_autofree char *troubles = mc_test_take_troubles ();

  g_assert_cmpstr (troubles, ==, "");
  return attempt != NULL ? mc_attempt_get_moves (attempt) : -1;
}

static GSubprocess *
spawn_level_1 (void)
{
  g_autofree char *path = mc_path (MC_FOLDER_LEVELS, "classic/level-1.txt");

  return mc_driver_spawn ((const char *[]){ path, NULL });
}

static void
test_kill_keeps_the_attempt (void)
{
  GSubprocess *game = spawn_level_1 ();

  mc_driver_keys ("l Right space Delete Right space space");
  mc_driver_wait_for (stored_moves () == 3);
  mc_driver_keys ("g Right space");
  mc_driver_wait_for (stored_moves () == 4);
  mc_driver_kill (game, SIGKILL);

  mc_driver_start ();
  mc_driver_click_text ("Continue");

  McAttempt *attempt = mc_play_view_get_attempt (mc_driver_find (MC_TYPE_PLAY_VIEW));
  const McGrid *grid = mc_attempt_get_grid (attempt);
  g_assert_cmpint (
      mc_cell_to_symbol (mc_grid_get (grid, (McPoint){ grid->lamps[0].x + 3, grid->lamps[0].y })),
      ==, '\\');
  g_assert_cmpint (
      mc_attempt_get_light (attempt)[mc_grid_index (grid, (McPoint){ grid->lamps[0].x + 1, 1 })],
      ==, MC_LIGHT_MEMORY);
  g_assert_cmpint (mc_attempt_get_moves (attempt), ==, 4);
  mc_driver_stop ();
}

static void
test_random_kills (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (8);
  int moves = -1;

  for (int round = 0; round < (g_test_thorough () ? 200 : 4); round++)
    {
      GSubprocess *game = spawn_level_1 ();
      g_autoptr (GSubprocess) typist =
          g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, "xdotool", "key", "--delay", "1",
                            "--repeat", "25", "l", "Right", "space", "Delete", NULL);

      mc_driver_wait_for (stored_moves () > moves);
      moves = stored_moves ();
      g_usleep (g_rand_int_range (random, 0, 60000));
      mc_driver_kill (game, SIGKILL);
      g_assert_true (g_subprocess_wait (typist, NULL, NULL));
      g_assert_cmpint (stored_moves (), >=, moves);
      moves = stored_moves ();
    }
}

static void
test_damaged_settings (void)
{
  g_autofree char *path = mc_path (MC_FOLDER_SETTINGS, "settings.ini");

  mc_driver_start ();
  mc_driver_click_text ("Play");
  mc_driver_play_solution ();
  mc_driver_stop ();
  mc_test_write (path, "[settings]\nrecords={'classic/");

  mc_driver_start ();
  g_assert_nonnull (mc_driver_find_text ("set aside"));
  g_assert_nonnull (mc_driver_find_text ("1/20"));
  mc_driver_stop ();
}

static void
test_read_only_home (void)
{
  mc_test_protect_home (TRUE);
  mc_driver_start ();
  mc_driver_keys ("Return");
  mc_driver_wait_for (mc_driver_find_text ("Permission denied") != NULL);
  mc_driver_keys ("l Right Right Right Right space");
  mc_driver_wait_for (mc_driver_find_text ("Solved!") != NULL);
  mc_driver_keys ("Return");
  g_assert_nonnull (mc_driver_find_text ("2 · The Other Mirror"));
  mc_driver_stop ();
  mc_test_protect_home (FALSE);
}

static void
test_reset_on_read_only_home (void)
{
  mc_driver_start ();
  mc_driver_click_text ("Play");
  mc_driver_play_solution ();
  g_assert_true (mc_app_save_progress (NULL));
  mc_test_protect_home (TRUE);
  mc_driver_keys ("ctrl+comma");
  mc_driver_click_text ("Reset Progress…");
  mc_driver_click_text ("Reset");
  mc_driver_keys ("Escape");
  mc_driver_wait_for (mc_driver_find_text ("could not be reset") != NULL);
  g_assert_null (mc_driver_find_text ("has been reset"));
  mc_test_protect_home (FALSE);
  mc_driver_stop ();

  mc_driver_start ();
  g_assert_nonnull (mc_record_find (mc_app_settings (), "classic/1"));
  mc_driver_stop ();
}

static void
test_midnight (void)
{
  const int seconds_left = 3;
  const int second =
      (int) (g_get_real_time () / G_USEC_PER_SEC % (G_TIME_SPAN_DAY / G_USEC_PER_SEC));
  const int behind = (second + seconds_left) % (24 * 3600);
  g_autofree char *zone =
      g_strdup_printf ("ZZZ+%d:%02d:%02d", behind / 3600, behind / 60 % 60, behind % 60);

  g_setenv ("TZ", zone, TRUE);

  g_autofree char *today = mc_daily_key ();
  mc_driver_start ();
  mc_record_add (mc_app_settings (), today, &(McRecord){ 1000, 1, 1, 1, "grid" }, NULL, NULL);
  mc_driver_wait_for (mc_driver_find_text ("1 day solved so far") != NULL);
  mc_driver_stop ();
  g_unsetenv ("TZ");
}

static void
write_level (const char *name, int id, int max_mirrors, const char *top_row)
{
  g_autofree char *path = mc_path (MC_FOLDER_USER_PACKS, name);
  g_autofree char *text = g_strdup_printf ("id: %d\nname: Hall\ndifficulty: easy\nmax_mirrors: %d\n"
                                           "███████\n%s\n█.....█\n█►....█\n███████\n",
                                           id, max_mirrors, top_row);

  mc_test_write (path, text);
}

static void
test_card_of_redrawn_level (void)
{
  write_level ("own/hall.txt", 1, 1, "█....△█");
  mc_driver_start ();
  mc_driver_click_text ("own");
  mc_driver_click_text ("1 · Hall");
  mc_driver_play_solution ();
  mc_driver_keys ("Escape");
  mc_driver_wait_for (mc_driver_find_text ("Fewest mirrors") != NULL);

  write_level ("own/hall.txt", 1, 4, "█....▷█");
  mc_driver_wait_for (mc_driver_find_text ("Solved in an earlier form") != NULL);
  g_assert_null (mc_driver_find_text ("1 mirror"));
  g_assert_nonnull (mc_driver_find_text ("1/1"));
  mc_driver_stop ();
}

static void
test_window_size (void)
{
  McWindow *window = mc_driver_start ();

  mc_driver_resize (700, 500);
  gtk_window_close (GTK_WINDOW (window));
  mc_driver_stop ();

  window = mc_driver_start ();
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (window)), ==, 700);
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/faults/a-killed-game-comes-back-as-it-was", test_kill_keeps_the_attempt);
  g_test_add_func ("/faults/kills-at-random-moments-damage-nothing", test_random_kills);
  g_test_add_func ("/faults/damaged-settings-are-reported-and-restored", test_damaged_settings);
  g_test_add_func ("/faults/a-read-only-home-is-reported-and-play-goes-on", test_read_only_home);
  g_test_add_func ("/window/remembers-its-size", test_window_size);
  g_test_add_func ("/faults/a-reset-that-fails-says-so-and-keeps-the-records",
                   test_reset_on_read_only_home);
  g_test_add_func ("/picker/the-daily-button-follows-midnight", test_midnight);
  g_test_add_func ("/picker/a-redrawn-level-is-solved-without-figures", test_card_of_redrawn_level);
  return g_test_run ();
}
