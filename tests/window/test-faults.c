#include "mc-driver.h"
#include "mc-paths.h"
#include "mc-records.h"
#include "play/mc-play-view.h"

static void
fail_on_trouble (gpointer store, const char *message)
{
  g_error ("%s", message);
}

/* Returns: the moves of the stored attempt at level 1, or -1, and fails if anything is damaged. */
static int
stored_moves (void)
{
  g_autofree char *path = mc_path (MC_FOLDER_LEVELS, "classic/level-1.txt");
  g_autoptr (McEntry) entry = mc_entry_load (path, "classic");
  g_autoptr (McShelf) shelf = mc_shelf_new ();
  g_autoptr (McSettings) settings = mc_settings_new (NULL);

  g_signal_connect (shelf, "trouble", G_CALLBACK (fail_on_trouble), NULL);
  g_signal_connect (settings, "trouble", G_CALLBACK (fail_on_trouble), NULL);
  mc_settings_load (settings);

  g_autoptr (McAttempt) attempt = mc_shelf_get (shelf, entry);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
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
      mc_cell_to_symbol (mc_grid_get (grid, (McPoint){ grid->lamp.x + 3, grid->lamp.y })), ==,
      '\\');
  g_assert_cmpint (
      mc_attempt_get_light (attempt)[mc_grid_index (grid, (McPoint){ grid->lamp.x + 1, 1 })], ==,
      MC_LIGHT_MEMORY);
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
  return g_test_run ();
}
