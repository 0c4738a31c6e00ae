#include "mc-editor-test.h"
#include "mc-play-view.h"

static void
test_win_can_be_taken_back (void)
{
  static const char *const ways_back[] = { "ctrl+z", "r", "shift+r" };
  McWindow *window = mc_driver_start ();
  McDocument *document = mc_document_new (mc_app_settings (),
                                          "id: 1\nname: A\ndifficulty: easy\nmax_mirrors: 1\n"
                                          "█████\n"
                                          "█..△█\n"
                                          "█...█\n"
                                          "█►..█\n"
                                          "█████\n",
                                          NULL, NULL);

  mc_window_show_page (window, mc_editor_factory (document));
  mc_driver_settle ();
  mc_driver_keys ("F5");
  mc_driver_wait_for (mc_driver_find (MC_TYPE_PLAY_VIEW) != NULL);
  mc_driver_settle ();

  McAttempt *attempt = mc_play_view_get_attempt (mc_driver_find (MC_TYPE_PLAY_VIEW));
  for (gsize i = 0; i < G_N_ELEMENTS (ways_back); i++)
    {
      mc_driver_click_cell ((McPoint){ 3, 3 }, LEFT_BUTTON);
      wait_for_text ("Solved in");
      mc_driver_keys (ways_back[i]);
      g_assert_cmpint (mc_attempt_get_mirrors_left (attempt), ==, 1);
      g_assert_null (mc_driver_find_text ("Solved in"));
    }
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/test-play/a-win-can-be-taken-back-and-won-again", test_win_can_be_taken_back);
  return g_test_run ();
}
