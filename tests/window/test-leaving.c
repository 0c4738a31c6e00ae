/* What happens to unsaved work when the page changes or the window closes. */
#include "mc-driver.h"
#include "mc-launch.h"
#include "mc-play-view.h"
#include "mc-records.h"
#include "mc-recovery.h"

#define QUESTION "Your latest progress is not saved"
#define LEVEL                                                                                      \
  "id: 1\nname: Hall\ndifficulty: easy\nmax_mirrors: 1\n"                                          \
  "███████\n"                                                                        \
  "█....△█\n"                                                                                \
  "█.....█\n"                                                                                  \
  "█►....█\n"                                                                                \
  "███████\n"

static McWindow *window; /* NULL once it has closed */

static void
start (void)
{
  window = mc_driver_start ();
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
}

static void
make_a_move_that_cannot_be_stored (void)
{
  start ();
  mc_test_protect_home (TRUE);
  mc_launch_text (window, LEVEL);
  mc_driver_settle ();
  mc_driver_click_cell ((McPoint){ 3, 3 }, 1);
}

static void
close_and_expect_question (void)
{
  gtk_window_close (GTK_WINDOW (window));
  mc_driver_wait_for (mc_driver_find_text (QUESTION) != NULL);
}

/* Not with a click, after which the driver would wait for a window that has gone. */
static void
answer (const char *label)
{
  mc_driver_wait_for (mc_driver_find_text (label) != NULL);
  gtk_widget_activate (gtk_widget_get_ancestor (mc_driver_find_text (label), GTK_TYPE_BUTTON));
}

static void
expect_quit (void)
{
  mc_driver_wait_for (window == NULL);
  mc_driver_stop ();
  mc_test_protect_home (FALSE);
}

static void
test_file_is_played_as_the_editor_saved_it (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "hall.txt", NULL);
  const McPoint painted = { 3, 2 };

  mc_test_write (path, LEVEL);
  start ();
  mc_launch_editor (window, path);
  mc_driver_settle ();
  mc_driver_click_cell (painted, 1);
  mc_launch_file (window, path);
  mc_driver_click_text ("Save");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_PLAY_VIEW) != NULL);

  McAttempt *attempt = mc_play_view_get_attempt (mc_driver_find (MC_TYPE_PLAY_VIEW));
  g_assert_cmpint (mc_grid_get (mc_attempt_get_grid (attempt), painted).piece, ==, MC_PIECE_WALL);
  g_assert_null (mc_driver_find_text ("was loaded again"));
  mc_driver_stop ();
}

static void
test_level_that_is_called_off_does_not_become_current (void)
{
  start ();
  mc_launch_editor (window, NULL);
  mc_driver_settle ();
  mc_driver_click_cell ((McPoint){ 3, 2 }, 1);
  mc_launch_text (window, LEVEL);
  mc_driver_click_text ("Cancel");

  g_autofree char *current =
      g_settings_get_string (mc_settings_values (mc_app_settings ()), "current-level");
  g_assert_cmpstr (current, ==, "");
  mc_driver_stop ();
}

static void
test_unsaved_attempt_asks_until_it_is_saved (void)
{
  make_a_move_that_cannot_be_stored ();
  close_and_expect_question ();
  mc_driver_click_text ("Stay");
  g_assert_nonnull (mc_driver_find (MC_TYPE_PLAY_VIEW));
  mc_test_protect_home (FALSE);
  gtk_window_close (GTK_WINDOW (window));
  expect_quit ();

  start ();
  mc_driver_click_text ("Continue");
  g_assert_cmpint (
      mc_attempt_get_moves (mc_play_view_get_attempt (mc_driver_find (MC_TYPE_PLAY_VIEW))), ==, 1);
  mc_driver_stop ();
}

static void
test_unsaved_record_asks (void)
{
  start ();
  mc_test_protect_home (TRUE);
  mc_record_add (mc_app_settings (), "classic/1", &(McRecord){ 1000, 1, 1, 1, "grid" }, NULL, NULL);
  close_and_expect_question ();
  answer ("Quit Anyway");
  expect_quit ();
}

static void
test_unsaved_settings_do_not_ask (void)
{
  start ();
  mc_record_add (mc_app_settings (), "classic/1", &(McRecord){ 1000, 1, 1, 1, "grid" }, NULL, NULL);
  g_assert_true (mc_app_save_progress (NULL));
  mc_test_protect_home (TRUE);
  mc_settings_set (mc_app_settings (), "current-level", g_variant_new_string ("classic/2"));
  g_assert_false (mc_app_save_progress (NULL));
  gtk_window_close (GTK_WINDOW (window));
  expect_quit ();
}

static void
test_logout_does_not_wait_for_an_answer (void)
{
  make_a_move_that_cannot_be_stored ();
  close_and_expect_question ();
  g_assert_cmpint (raise (SIGTERM), ==, 0);
  expect_quit ();
}

static void
log_out_and_expect_no_window (void)
{
  g_assert_cmpint (raise (SIGTERM), ==, 0);
  expect_quit ();
  g_assert_cmpuint (g_list_model_get_n_items (gtk_window_get_toplevels ()), ==, 0);
}

static void
test_logout_closes_every_dialog (void)
{
  start ();
  g_action_group_activate_action (G_ACTION_GROUP (window), "about", NULL);
  mc_driver_wait_for (mc_driver_find_text (MC_VERSION) != NULL);
  log_out_and_expect_no_window ();

  start ();
  mc_driver_keys ("ctrl+comma");
  mc_driver_click_text ("Reset Progress…");
  mc_driver_wait_for (mc_driver_find_text ("Reset all progress?") != NULL);
  log_out_and_expect_no_window ();
}

static void
draw_and_close (void)
{
  start ();
  mc_launch_editor (window, NULL);
  mc_driver_settle ();
  mc_driver_click_cell ((McPoint){ 3, 2 }, 1);
  gtk_window_close (GTK_WINDOW (window));
}

static void
test_logout_keeps_the_draft_in_question (void)
{
  draw_and_close ();
  mc_driver_wait_for (mc_driver_find_text ("Save the level?") != NULL);
  log_out_and_expect_no_window ();
  g_assert_true (mc_recovery_is_waiting ());
}

static void
test_discarding_a_draft_closes_the_window (void)
{
  draw_and_close ();
  answer ("Discard");
  expect_quit ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/leaving/file-is-played-as-the-editor-saved-it",
                   test_file_is_played_as_the_editor_saved_it);
  g_test_add_func ("/leaving/level-that-is-called-off-does-not-become-current",
                   test_level_that_is_called_off_does_not_become_current);
  g_test_add_func ("/leaving/unsaved-attempt-asks-until-it-is-saved",
                   test_unsaved_attempt_asks_until_it_is_saved);
  g_test_add_func ("/leaving/unsaved-record-asks", test_unsaved_record_asks);
  g_test_add_func ("/leaving/unsaved-settings-do-not-ask", test_unsaved_settings_do_not_ask);
  g_test_add_func ("/leaving/logout-does-not-wait-for-an-answer",
                   test_logout_does_not_wait_for_an_answer);
  g_test_add_func ("/leaving/logout-closes-every-dialog", test_logout_closes_every_dialog);
  g_test_add_func ("/leaving/logout-keeps-the-draft-in-question",
                   test_logout_keeps_the_draft_in_question);
  g_test_add_func ("/leaving/discarding-a-draft-closes-the-window",
                   test_discarding_a_draft_closes_the_window);
  return g_test_run ();
}
