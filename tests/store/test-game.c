#include "mc-game.h"
#include "mc-level-reader.h"
#include "mc-paths.h"
#include "mc-placements-text.h"
#include "mc-sweep.h"
#include "mc-test.h"

#include <glib/gstdio.h>

#define HEADER "id: 1\nname: Sample\ndifficulty: easy\nmax_mirrors: 3\n"

static const char cave[] = HEADER "███████\n"
                                  "█....△█\n"
                                  "█.....█\n"
                                  "█►....█\n"
                                  "███████\n";

/* One run of the program. */
typedef struct
{
  McSettings *settings;
  McAttemptStore *attempts;
  McGame *game;
  McAttempt *attempt;
} Run;

static Run
run_begin_as (const char *text, const char *key)
{
  g_autoptr (McLevel) level = mc_level_parse_or_explain (text, NULL);
  g_autoptr (McLevelEntry) entry = mc_level_entry_new (level, key);
  Run run = { mc_settings_new (NULL), mc_attempt_store_new () };

  g_free (mc_test_take_troubles ());
  mc_settings_load (run.settings);
  run.game = mc_game_new (entry, run.settings, run.attempts);
  run.attempt = mc_game_get_attempt (run.game);
  return run;
}

static Run
run_begin (const char *text)
{
  return run_begin_as (text, "daily/2027-01-02");
}

static void
finish_writing (Run *run)
{
  mc_settings_flush (run->settings, NULL);
  mc_attempt_store_flush (run->attempts, NULL);
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

static void
run_end (Run *run)
{
  finish_writing (run);
  g_object_unref (run->game);
  g_object_unref (run->attempts);
  g_object_unref (run->settings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Run, run_end)

static void
click (Run *run, int x, int y)
{
  g_assert_true (mc_attempt_apply (run->attempt, (McMove){ MC_MOVE_CLICK, { x, y } }, NULL));
}

/* Plays one move, and ends. Returns: (transfer full): the path of the attempt's file. */
static char *
leave_an_attempt (void)
{
  g_auto (Run) run = run_begin (cave);
  g_autofree char *folder = mc_path (MC_FOLDER_ATTEMPTS, NULL);

  click (&run, 3, 3);
  finish_writing (&run);

  g_autoptr (GDir) files = g_dir_open (folder, 0, NULL);
  return g_build_filename (folder, g_dir_read_name (files), NULL);
}

static void
test_comes_back (void)
{
  g_free (leave_an_attempt ());

  g_auto (Run) run = run_begin (cave);
  g_autoptr (GPtrArray) loose = mc_attempt_store_list_loose (run.attempts);
  g_assert_cmpint (mc_attempt_get_moves (run.attempt), ==, 1);
  g_assert_cmpint (mc_attempt_get_mirrors_left (run.attempt), ==, 2);
  g_assert_cmpint (mc_attempt_get_light (run.attempt)[3 * 7 + 5], ==, MC_LIGHT_MEMORY);
  g_assert_cmpuint (loose->len, ==, 1);
}

static void
win_and_wait_for_solver (void)
{
  g_auto (Run) run = run_begin (cave);

  click (&run, 2, 2);
  click (&run, 5, 3);
  while (mc_game_get_result (run.game) == NULL
         || mc_game_get_result (run.game)->least_mirrors == MC_LEAST_UNKNOWN)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_win (void)
{
  win_and_wait_for_solver ();

  g_auto (Run) run = run_begin (cave);
  const McRecord *record = mc_game_get_old_record (run.game);
  g_assert_cmpint (record->moves, ==, 2);
  g_assert_cmpint (record->mirrors, ==, 1);
  g_assert_true (mc_record_is_perfect (record));
  g_assert_cmpint (mc_attempt_get_moves (run.attempt), ==, 0);
}

static void
test_win_that_cannot_be_recorded (void)
{
  g_autofree char *settings = mc_path (MC_FOLDER_SETTINGS, "settings.ini");

  mc_test_write (settings, "[settings]\nformat-version=2\n");
  win_and_wait_for_solver ();
  g_assert_no_errno (g_remove (settings));

  g_auto (Run) run = run_begin (cave);
  mc_game_save (run.game);
  g_assert_nonnull (mc_game_get_result (run.game));
  while (mc_game_get_result (run.game)->least_mirrors == MC_LEAST_UNKNOWN)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpint (mc_record_find (run.settings, "daily/2027-01-02")->moves, ==, 2);
}

static void
test_changed_grid (void)
{
  win_and_wait_for_solver ();
  g_free (leave_an_attempt ());

  g_auto (Run) run = run_begin (HEADER "███████\n"
                                       "██...△█\n"
                                       "█.....█\n"
                                       "█►....█\n"
                                       "███████\n");
  g_assert_cmpint (mc_attempt_get_moves (run.attempt), ==, 0);
  g_assert_nonnull (mc_game_get_old_record (run.game));
}

#define ROWS "███████\n█....△█\n█.....█\n█►....█\n███████\n"
#define WITH_BUDGET(budget) "id: 1\nname: Sample\ndifficulty: easy\nmax_mirrors: " #budget "\n" ROWS

static void
place_three_mirrors (const char *key)
{
  g_auto (Run) run = run_begin_as (WITH_BUDGET (4), key);

  for (int x = 1; x <= 3; x++)
    click (&run, x + 1, 2);
}

static void
assert_resumes (const char *text, const char *key, int moves, int mirrors_left)
{
  g_auto (Run) run = run_begin_as (text, key);

  g_assert_cmpint (mc_attempt_get_moves (run.attempt), ==, moves);
  g_assert_cmpint (mc_attempt_get_mirrors_left (run.attempt), ==, mirrors_left);
}

static void
test_loose_budgets (void)
{
  place_three_mirrors (NULL);
  assert_resumes (WITH_BUDGET (2), NULL, 0, 2);
  assert_resumes (WITH_BUDGET (5), NULL, 0, 5);
  assert_resumes (WITH_BUDGET (4), NULL, 3, 1);
}

static void
test_lowered_budget (void)
{
  place_three_mirrors ("user/own/1");
  assert_resumes (HEADER "███████\n██...△█\n█.....█\n█►....█\n███████\n", "user/own/1", 0, 3);
  assert_resumes (WITH_BUDGET (2), "user/own/1", 3, 0);
}

static void
test_pieces_come_back (void)
{
  static const char level[] = "max_blue_prisms: 1\nB = blue crystal\n" HEADER
                              "███████\n█B...△█\n█.....█\n█►....█\n███████\n";
  const McMove move = { MC_MOVE_PLACE,
                        { 3, 3 },
                        .piece = mc_stock_piece (MC_STOCK_BLUE_PRISM, MC_BACKSLASH) };
  Run first = run_begin (level);

  g_assert_true (mc_attempt_apply (first.attempt, move, NULL));
  run_end (&first);

  g_auto (Run) run = run_begin (level);
  g_autoptr (McLevelEntry) stored = mc_attempt_store_get_entry (run.attempts, "daily/2027-01-02");
  g_assert_true (
      mc_cell_equal (mc_grid_get (mc_attempt_get_grid (run.attempt), move.at), move.piece));
  g_assert_cmpstr (stored->grid_hash, ==, mc_game_get_entry (run.game)->grid_hash);
}

static void
test_version_1_by_grid (void)
{
  g_autofree char *sample =
      mc_test_read (g_test_get_filename (G_TEST_DIST, "store", "version-1", "attempt.json", NULL));
  g_autoptr (GString) text = g_string_new (sample);
  g_autofree char *path = mc_path (MC_FOLDER_ATTEMPTS, "loose-47c4601162d937d6bdb3.json");

  g_string_replace (text, "daily/2027-01-02", "grid/1cadb7a7a5f0438a7361", 1);
  mc_test_write (path, text->str);
  assert_resumes (WITH_BUDGET (2), NULL, 0, 2);
  assert_resumes (WITH_BUDGET (3), NULL, 4, 2);
}

static void
assert_keeps_file (const char *text, const char *suffix, const char *says)
{
  g_autofree char *path = leave_an_attempt ();
  g_autofree char *kept_path = g_strconcat (path, suffix, NULL);

  mc_test_write (path, text);

  g_auto (Run) run = run_begin (cave);
  click (&run, 3, 3);
  finish_writing (&run);

  g_autofree char *kept = mc_test_read (kept_path);
  mc_test_await_trouble (says);
  g_assert_cmpstr (kept, ==, text);
}

static void
test_bad_files (void)
{
  assert_keeps_file ("{\"version\": 1, \"mirrors\": 3}", ".damaged", "set aside");
  assert_keeps_file ("", ".damaged-2", "set aside");
  assert_keeps_file ("{\"version\": 2}", "", "newer version");
}

static void
test_full_disk (void)
{
  g_autofree char *path = leave_an_attempt ();
  g_auto (Run) run = run_begin (cave);

  finish_writing (&run);

  g_autofree char *before = mc_test_read (path);
  mc_test_fill_disk (10);
  click (&run, 2, 3);
  finish_writing (&run);
  mc_test_fill_disk (-1);

  g_autofree char *after = mc_test_read (path);
  g_autoptr (McAttempt) remembered =
      mc_attempt_store_get (run.attempts, mc_game_get_entry (run.game));
  mc_test_await_trouble ("Cannot save");
  g_assert_cmpstr (before, ==, after);
  g_assert_cmpint (mc_attempt_get_moves (remembered), ==, 2);
}

static void
test_version_1 (void)
{
  g_autofree char *sample =
      mc_test_read (g_test_get_filename (G_TEST_DIST, "store", "version-1", "attempt.json", NULL));
  g_autofree char *path = mc_path (MC_FOLDER_ATTEMPTS, "loose-f0b2d01f86181e5698d9.json");
  g_autoptr (McAttemptStore) attempts = mc_attempt_store_new ();

  mc_test_write (path, sample);

  g_autoptr (McLevelEntry) entry = mc_attempt_store_get_entry (attempts, "daily/2027-01-02");
  g_autoptr (McAttempt) attempt = mc_attempt_store_get (attempts, entry);
  g_assert_cmpint (
      mc_cell_to_symbol (mc_grid_get (mc_attempt_get_grid (attempt), (McPoint){ 3, 3 })), ==, '\\');
  g_assert_cmpint (mc_attempt_get_light (attempt)[1 * 7 + 1], ==, MC_LIGHT_MEMORY);
  g_assert_cmpint (mc_attempt_get_moves (attempt), ==, 4);
  g_assert_cmpint (mc_attempt_get_milliseconds (attempt), ==, 61000);
}

/* Returns: (transfer full): what undo, or redo, leads to, step by step. */
static char *
walk_history (McAttempt *attempt, int way)
{
  GString *text = g_string_new (NULL);
  GBytes *state = NULL;

  for (int i = way; (state = mc_history_peek (mc_attempt_get_history (attempt), i)) != NULL;
       i += way)
    {
      g_autofree char *pieces = mc_pencil_marks_to_text (state);

      g_string_append_printf (text, "[%s]", pieces);
    }
  return g_string_free (text, FALSE);
}

static void
assert_history (McAttempt *attempt, const char *undo, const char *redo)
{
  g_autofree char *earlier = walk_history (attempt, -1), *later = walk_history (attempt, 1);

  g_assert_cmpstr (earlier, ==, undo);
  g_assert_cmpstr (later, ==, redo);
}

static void
mark (McAttempt *attempt, const char *text)
{
  g_autoptr (GBytes) marks = mc_pencil_marks_from_text (text);

  mc_attempt_set_pencil_marks (attempt, marks);
}

static void
assert_marks (McAttempt *attempt, const char *expected)
{
  g_autofree char *marks = mc_pencil_marks_to_text (mc_attempt_get_pencil_marks (attempt));

  g_assert_cmpstr (marks, ==, expected);
}

static void
test_history_and_marks_come_back (void)
{
  Run first = run_begin (cave);

  click (&first, 2, 3);
  mc_attempt_apply (first.attempt, (McMove){ MC_MOVE_SHIFT, { 2, 3 }, { 3, 3 } }, NULL);
  click (&first, 3, 3);
  click (&first, 4, 2);
  mc_attempt_undo (first.attempt);
  mark (first.attempt, "1,1 2,1,\\,red-prism");
  run_end (&first);

  g_auto (Run) run = run_begin (cave);
  assert_history (run.attempt, "[3,3,/][2,3,/][]", "[4,2,/ 3,3,\\]");
  assert_marks (run.attempt, "1,1 2,1,\\,red-prism");
  g_assert_cmpint (mc_attempt_get_moves (run.attempt), ==, 5);
}

static void
test_long_history (void)
{
  Run first = run_begin (cave);

  click (&first, 2, 2);
  for (int i = 0; i < 2 * MC_STORED_STEPS; i++)
    mc_attempt_apply (first.attempt, (McMove){ MC_MOVE_SHIFT, { 2 + i % 2, 2 }, { 3 - i % 2, 2 } },
                      NULL);
  run_end (&first);

  g_auto (Run) run = run_begin (cave);
  g_assert_nonnull (mc_history_peek (mc_attempt_get_history (run.attempt), -MC_STORED_STEPS));
  g_assert_null (mc_history_peek (mc_attempt_get_history (run.attempt), -MC_STORED_STEPS - 1));
}

/* Opens the stored sample with @part replaced. */
static void
assert_sample_has_history (const char *part, const char *replacement, const char *undo,
                           const char *redo)
{
  g_autofree char *sample = mc_test_read (
      g_test_get_filename (G_TEST_DIST, "store", "version-1", "attempt-with-history.json", NULL));
  g_autofree char *path = mc_path (MC_FOLDER_ATTEMPTS, "loose-f0b2d01f86181e5698d9.json");
  g_autoptr (GString) text = g_string_new (sample);

  g_assert_cmpuint (g_string_replace (text, part, replacement, 1), ==, 1);
  mc_test_write (path, text->str);

  g_auto (Run) run = run_begin (cave);
  g_assert_cmpint (mc_attempt_get_moves (run.attempt), ==, 5);
  g_assert_cmpint (mc_attempt_get_mirrors_left (run.attempt), ==, 2);
  assert_history (run.attempt, undo, redo);
  assert_marks (run.attempt, "1,1 2,1,\\");
}

static void
test_damaged_history (void)
{
  static const char *const bad_steps[] = {
    "7",
    "null",
    "{}",
    "\"x\"",
    "\"2,3,?\"",
    "\"-1,3,/\"",
    "\"99,99,/\"",
    "\"0,3,/\"",             /* in rock */
    "\"5,1,/\"",             /* on the target */
    "\"4,1,/\"",             /* where light has never been */
    "\"2,3,/,splitter\"",    /* not in stock */
    "\"2,2,/ 3,2,/ 4,2,/\"", /* too many */
  };

  assert_sample_has_history ("1,1", "1,1 what 1,1,?", "[3,3,/][2,3,/][]", "[4,2,/ 3,3,\\]");
  assert_sample_has_history ("\"undo\":", "\"undo\":3,\"other\":", "", "[4,2,/ 3,3,\\]");
  for (gsize i = 0; i < G_N_ELEMENTS (bad_steps); i++)
    {
      assert_sample_has_history ("\"3,3 2,3,/\"", bad_steps[i], "[3,3,/]", "[4,2,/ 3,3,\\]");
      assert_sample_has_history ("\"4,2,/\"", bad_steps[i], "[3,3,/][2,3,/][]", "");
    }
}

static void
test_end_in_mid_sweep (void)
{
  Run first = run_begin (cave);
  McSweep sweep;

  click (&first, 2, 3);
  mc_sweep_begin (&sweep, first.attempt, (McPoint){ 2, 3 }, (McCell){ 0 });
  mc_sweep_move (&sweep, (McPoint){ 5, 3 });
  g_assert_true (mc_attempt_sweep_would_win (first.attempt));
  run_end (&first);

  g_auto (Run) run = run_begin (cave);
  g_assert_null (mc_game_get_old_record (run.game));
  g_assert_cmpint (mc_attempt_get_grid (run.attempt)->cells[3 * 7 + 2].piece, ==, MC_PIECE_MIRROR);
  g_assert_true (mc_attempt_knows (run.attempt, (McPoint){ 4, 1 }));
  g_assert_cmpint (mc_attempt_get_moves (run.attempt), ==, 2);
}

static void
wait_for_result (Run *run)
{
  while (mc_game_get_result (run->game)->least_mirrors == MC_LEAST_UNKNOWN)
    g_main_context_iteration (NULL, TRUE);
}

static void
test_improve (void)
{
  Run first = run_begin (cave);

  click (&first, 2, 3);
  click (&first, 2, 2);
  click (&first, 5, 2);
  wait_for_result (&first);
  mc_game_improve (first.game);
  g_assert_null (mc_game_get_result (first.game));
  run_end (&first);

  Run second = run_begin (cave);
  g_assert_null (mc_game_get_result (second.game));
  g_assert_cmpint (mc_attempt_get_mirrors_left (second.attempt), ==, 0);
  mc_attempt_apply (second.attempt, (McMove){ MC_MOVE_RESTART }, NULL);
  click (&second, 5, 3);
  g_assert_cmpint (mc_game_get_old_record (second.game)->mirrors, ==, 3);
  g_assert_cmpint (mc_game_get_result (second.game)->moves, ==, 4);
  run_end (&second);

  g_auto (Run) run = run_begin (cave);
  g_assert_cmpint (mc_game_get_old_record (run.game)->mirrors, ==, 1);
  g_assert_cmpint (mc_game_get_old_record (run.game)->moves, ==, 3);
  g_assert_true (mc_attempt_is_untouched (run.attempt));
}

static void
test_solved_level_keeps_marks_until_started_over (void)
{
  win_and_wait_for_solver ();

  Run first = run_begin (cave);
  mark (first.attempt, "2,2");
  run_end (&first);

  Run second = run_begin (cave);
  assert_marks (second.attempt, "2,2");
  mc_attempt_start_over (second.attempt);
  run_end (&second);

  g_auto (Run) run = run_begin (cave);
  g_assert_null (mc_attempt_store_get (run.attempts, mc_game_get_entry (run.game)));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/game/an-unfinished-attempt-comes-back", test_comes_back);
  g_test_add_func ("/game/a-win-counts-only-mirrors-that-the-beam-touches", test_win);
  g_test_add_func ("/game/a-win-that-cannot-be-recorded-waits-for-the-next-run",
                   test_win_that_cannot_be_recorded);
  g_test_add_func ("/game/a-changed-grid-drops-the-attempt-and-keeps-the-win", test_changed_grid);
  g_test_add_func ("/game/damaged-and-newer-attempts-are-kept-and-reported", test_bad_files);
  g_test_add_func ("/game/a-full-disk-is-reported-and-loses-nothing", test_full_disk);
  g_test_add_func ("/game/version-1-opens", test_version_1);
  g_test_add_func ("/game/a-loose-grid-has-an-attempt-for-each-budget", test_loose_budgets);
  g_test_add_func ("/game/a-lowered-budget-keeps-the-attempt", test_lowered_budget);
  g_test_add_func ("/game/version-1-opens-under-the-key-of-its-grid", test_version_1_by_grid);
  g_test_add_func ("/game/every-kind-of-piece-comes-back", test_pieces_come_back);
  g_test_add_func ("/game/history-and-pencil-marks-come-back", test_history_and_marks_come_back);
  g_test_add_func ("/game/only-so-many-steps-are-stored", test_long_history);
  g_test_add_func ("/game/a-damaged-history-ends-early-and-keeps-the-attempt",
                   test_damaged_history);
  g_test_add_func ("/game/an-end-in-mid-sweep-keeps-the-light-and-wins-nothing",
                   test_end_in_mid_sweep);
  g_test_add_func ("/game/improving-survives-leaving-and-betters-the-record", test_improve);
  g_test_add_func ("/game/a-solved-level-keeps-its-marks-until-it-is-started-over",
                   test_solved_level_keeps_marks_until_started_over);
  return g_test_run ();
}
