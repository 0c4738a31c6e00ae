/* A record belongs to the grid that was won, whatever the designer does to the files. */
#include "mc-game.h"
#include "mc-library.h"
#include "mc-paths.h"
#include "mc-test.h"

#define ONE_TURN "█....△█"
#define TWO_TURNS "█....▷█"
#define THIRD "█...△.█"

typedef struct
{
  McSettings *settings;
  McAttemptStore *attempts;
  McLibrary *library;
} Run;

static Run
run_begin (void)
{
  Run run = { mc_settings_new (NULL), mc_attempt_store_new () };

  mc_settings_load (run.settings);
  run.library = mc_library_new (run.settings, run.attempts);
  while (mc_library_find_entry (run.library, "user/own/1") == NULL)
    g_main_context_iteration (NULL, TRUE);
  return run;
}

/* Workers hold the settings for as long as they run. */
static void
run_end (Run *run)
{
  g_object_unref (run->library);
  g_object_add_weak_pointer (G_OBJECT (run->settings), (gpointer *) &run->settings);
  g_object_unref (run->settings);
  while (run->settings != NULL)
    g_main_context_iteration (NULL, TRUE);
  g_object_unref (run->attempts);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_end)

static void
write_level (int id, const char *top_row)
{
  g_autofree char *name = g_strdup_printf ("own/%d.txt", id);
  g_autofree char *path = mc_path (MC_FOLDER_USER_PACKS, name);
  g_autofree char *text = g_strdup_printf ("id: %d\nname: Hall\ndifficulty: easy\nmax_mirrors: 4\n"
                                           "███████\n%s\n█.....█\n█►....█\n███████\n",
                                           id, top_row);

  mc_test_write (path, text);
}

static McLevelEntry *
entry_with (Run *run, int id)
{
  g_autofree char *key = g_strdup_printf ("user/own/%d", id);

  return mc_library_find_entry (run->library, key);
}

/* Puts a `/` in column @x of each of the first @n_mirrors rows of 3 and 1. */
static void
play (int id, int x, int n_mirrors)
{
  g_auto (Run) run = run_begin ();
  g_autoptr (McGame) game = mc_game_new (entry_with (&run, id), run.settings, run.attempts);

  for (int i = 0; i < n_mirrors; i++)
    g_assert_true (mc_attempt_apply (mc_game_get_attempt (game),
                                     (McMove){ MC_MOVE_CLICK, { x, 3 - 2 * i } }, NULL));
}

/* Each level is `-` if unsolved, `e` if solved in an earlier form, or else its record's mirrors. */
static void
assert_states (const char *expected)
{
  g_auto (Run) run = run_begin ();
  char states[8] = { 0 };

  for (int i = 0; expected[i] != '\0'; i++)
    {
      const McLevelEntry *entry = entry_with (&run, i + 1);
      const McRecord *record = mc_record_find_figures (run.settings, entry);

      states[i] = mc_record_find (run.settings, entry->key) != NULL ? 'e' : '-';
      if (record != NULL)
        states[i] = (char) ('0' + record->mirrors);
    }
  g_assert_cmpstr (states, ==, expected);
}

static void
test_redrawn (void)
{
  write_level (1, ONE_TURN);
  play (1, 5, 1);
  write_level (1, TWO_TURNS);
  assert_states ("e");
  play (1, 3, 2);
  assert_states ("2");
  write_level (1, ONE_TURN);
  assert_states ("1");
}

static void
test_swapped (void)
{
  write_level (1, ONE_TURN);
  write_level (2, TWO_TURNS);
  play (1, 5, 1);
  write_level (1, TWO_TURNS);
  write_level (2, ONE_TURN);
  assert_states ("-1");
  play (1, 3, 2);

  /* Halfway through the swap, one grid is nowhere and the other is there twice. */
  write_level (1, ONE_TURN);
  assert_states ("e1");
  write_level (2, TWO_TURNS);
  assert_states ("12");
  write_level (1, THIRD);
  write_level (2, ONE_TURN);
  assert_states ("-1");
}

static void
test_attempts_follow (void)
{
  write_level (1, ONE_TURN);
  write_level (2, TWO_TURNS);
  play (1, 2, 2);
  play (2, 2, 1);
  write_level (1, TWO_TURNS);
  write_level (2, ONE_TURN);
  for (int round = 0; round < 2; round++)
    {
      g_auto (Run) run = run_begin ();

      for (int id = 1; id <= 2; id++)
        {
          g_autoptr (McAttempt) attempt =
              mc_attempt_store_get (run.attempts, entry_with (&run, id));

          g_assert_cmpint (mc_attempt_get_moves (attempt), ==, id);
        }
    }
}

static void
test_impossible (void)
{
  static const int leasts[] = { 2, 1, MC_LEAST_UNKNOWN };
  g_autofree char *path = mc_path (MC_FOLDER_SETTINGS, "settings.ini");
  g_autoptr (McGrid) grid = mc_test_grid ("███████\n" TWO_TURNS "\n█.....█\n█►....█\n███████");
  g_autofree char *hash = mc_grid_hash (grid, MC_MIRRORS (0));

  write_level (1, TWO_TURNS);
  for (gsize i = 0; i < G_N_ELEMENTS (leasts); i++)
    {
      g_autofree char *text = g_strdup_printf (
          "[settings]\nformat-version=1\nrecords={'user/own/1': (900, 1, 1, %d, '%s')}\n",
          leasts[i], hash);

      mc_test_write (path, text);
      play (1, 0, 0);
      assert_states ("e");
      play (1, 3, 2);
      assert_states ("2");
    }
}

static void
test_daily (void)
{
  g_autoptr (McSettings) settings = mc_settings_new (NULL);
  const McLevelEntry entry = { .key = (char *) "daily/2027-01-02", .grid_hash = (char *) "new" };

  mc_record_add (settings, entry.key, &(McRecord){ 5000, 6, 4, 4, "old" }, NULL, NULL);
  mc_record_add (settings, entry.key, &(McRecord){ 9000, 9, 2, 2, "new" }, NULL, NULL);

  const McRecord *record = mc_record_find_figures (settings, &entry);
  g_assert_cmpint (record->mirrors, ==, 4);
  g_assert_true (mc_record_is_perfect (record));
  g_assert_cmpint (mc_records_count (settings, MC_DAILY_KEY_PREFIX), ==, 1);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/records/a-redrawn-level-starts-afresh-and-the-old-grid-keeps-its-own",
                   test_redrawn);
  g_test_add_func ("/records/go-with-their-grids-to-other-ids", test_swapped);
  g_test_add_func ("/records/attempts-go-with-their-grids-too", test_attempts_follow);
  g_test_add_func ("/records/impossible-figures-are-dropped-and-the-win-kept", test_impossible);
  g_test_add_func ("/records/that-of-a-day-stays-whole", test_daily);
  return g_test_run ();
}
