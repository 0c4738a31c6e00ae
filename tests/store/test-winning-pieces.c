#include "mc-game.h"
#include "mc-level-reader.h"
#include "mc-paths.h"
#include "mc-test.h"
#include "mc-winning-pieces.h"

#define CAVE                                                                                       \
  "███████\n"                                                                        \
  "█....△█\n"                                                                                \
  "█.....█\n"                                                                                  \
  "█►....█\n"                                                                                \
  "███████\n"

static McSettings *
open_settings (void)
{
  McSettings *settings = mc_settings_new (NULL);

  mc_settings_load (settings);
  return settings;
}

static McLevelEntry *
load_cave (const char *pack_key)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "cave.txt", NULL);

  mc_test_write (path, "id: 1\nname: Cave\ndifficulty: easy\nmax_mirrors: 4\nfog: no\n" CAVE);
  return mc_level_entry_load (path, pack_key);
}

/* One run of the program, in which @pieces are placed and the last of them wins. */
static void
win_with (const char *pieces)
{
  g_autoptr (McSettings) settings = open_settings ();
  g_autoptr (McAttemptStore) attempts = mc_attempt_store_new ();
  g_autoptr (McLevelEntry) entry = load_cave ("user/own");
  g_autoptr (McGame) game = mc_game_new (entry, settings, attempts);
  g_auto (GStrv) words = g_strsplit (pieces, " ", -1);
  McPlacement piece;

  for (GStrv word = words; *word != NULL; word++)
    {
      g_assert_true (mc_placement_from_text (*word, &piece));
      g_assert_true (mc_attempt_apply (mc_game_get_attempt (game),
                                       (McMove){ MC_MOVE_PLACE, piece.at, .piece = piece.cell },
                                       NULL));
    }
  g_assert_nonnull (mc_game_get_result (game));
  while (mc_game_get_result (game)->least_mirrors == MC_LEAST_UNKNOWN)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (mc_settings_flush (settings, NULL));
}

/* In the next run, and in another pack. @rows is NULL for no win. */
static void
assert_kept (const char *rows)
{
  g_autoptr (McSettings) settings = open_settings ();
  g_autoptr (McLevelEntry) entry = load_cave ("user/moved");
  g_autoptr (McGrid) grid = mc_winning_pieces_find (settings, entry);
  g_autofree char *text = grid != NULL ? mc_grid_to_text (grid) : NULL;

  g_assert_cmpstr (text, ==, rows);
}

static const char best[] = "███████\n"
                           "█....△█\n"
                           "█.....█\n"
                           "█►.../█\n"
                           "███████\n";

static void
test_best_is_kept (void)
{
  win_with ("2,1,\\ 3,3,/ 3,2,/ 5,2,/");
  assert_kept ("███████\n"
               "█....△█\n"
               "█.././█\n"
               "█►./..█\n"
               "███████\n");
  win_with ("5,3,/");
  assert_kept (best);
  win_with ("3,3,/ 3,2,/ 5,2,/");
  assert_kept (best);
}

static void
test_spare_and_reset (void)
{
  g_autofree char *path = mc_path (MC_FOLDER_SETTINGS, "settings.ini");

  win_with ("5,3,/");
  mc_test_write (path, "damaged");
  assert_kept (best);
  g_free (mc_test_take_troubles ());

  g_autoptr (McSettings) settings = open_settings ();
  mc_records_reset (settings, NULL, NULL);
  g_assert_true (mc_settings_flush (settings, NULL));
  assert_kept (NULL);
}

static void
store_sample (const char *pieces)
{
  g_autofree char *path = mc_path (MC_FOLDER_SETTINGS, "settings.ini");
  g_autoptr (McLevelEntry) entry = load_cave ("user/own");
  g_autofree char *text = g_strdup_printf (
      "[settings]\nformat-version=1\nrecords={}\nwinning-pieces='0123456789abcdef0123=1,1,/;%s=%s;'\n",
      entry->grid_hash, pieces);

  mc_test_write (path, text);
}

static void
test_stored_form (void)
{
  static const char *const senseless[] = { "0,0,/", "500,3,/", "5,3", "5,3,/ 5,3,/" };

  store_sample ("5,3,/");
  assert_kept (best);
  for (gsize i = 0; i < G_N_ELEMENTS (senseless); i++)
    {
      store_sample (senseless[i]);
      assert_kept (NULL);
    }
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/winning-pieces/the-touched-pieces-of-the-best-win-are-kept",
                   test_best_is_kept);
  g_test_add_func ("/winning-pieces/they-survive-a-damaged-file-and-go-with-a-reset",
                   test_spare_and_reset);
  g_test_add_func ("/winning-pieces/the-stored-form-opens-unless-it-makes-no-sense",
                   test_stored_form);
  return g_test_run ();
}
