#include "mc-editor-test.h"
#include "mc-recovery.h"

static void
test_every_way_of_leaving_asks_about_unsaved_work (void)
{
  static const char *const ways[] = { "ctrl+n", "ctrl+l", "ctrl+w", "ctrl+q" };
  g_autofree char *path = write_level (LEVEL);

  start_with_unsaved_work (path);
  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      mc_driver_keys (ways[i]);
      mc_driver_click_text ("Cancel");
      wait_for_draft (PAINTED);
    }
  mc_driver_keys ("ctrl+n");
  mc_driver_click_text ("Save");
  wait_for_text ("Draw a cave");
  g_assert_true (file_holds (path, PAINTED));
  mc_driver_stop ();
}

static void
test_discarded_work_is_not_offered_again (void)
{
  g_autofree char *path = write_level (LEVEL);

  start_with_unsaved_work (path);
  mc_driver_keys ("ctrl+l");
  mc_driver_click_text ("Discard");
  mc_driver_wait_for (mc_driver_find_text ("Discard") == NULL
                      && mc_driver_find (MC_TYPE_EDITOR) == NULL);
  g_assert_null (mc_driver_find_text ("Recover"));
  mc_driver_stop ();
  g_assert_false (mc_recovery_is_waiting ());
  g_assert_true (file_holds (path, LEVEL));
}

static void
test_outside_change_offers_a_reload_and_guards_the_file (void)
{
  g_autofree char *path = write_level (LEVEL);

  start_with_unsaved_work (path);
  g_free (write_level ("# Theirs\n" LEVEL));
  mc_driver_keys ("ctrl+s");
  mc_driver_click_text ("Cancel");
  g_assert_true (file_holds (path, "# Theirs\n" LEVEL));
  mc_driver_click_text ("Reload");
  wait_for_draft ("# Theirs\n" LEVEL);
  mc_driver_stop ();
}

static void
test_dropped_and_recent_files_ask_about_unsaved_work (void)
{
  g_autofree char *path = write_home_file ("a_<b>\xe8.txt", LEVEL);
  g_autofree char *other = write_level ("# Other\n" LEVEL);

  start_with_unsaved_work (path);
  drop_file (other);
  mc_driver_click_text ("Save");
  wait_for_draft ("# Other");
  mc_driver_click_text ("Open");
  mc_driver_click_text ("a_<b>\uFFFD.txt");
  wait_for_draft (PAINTED);
  g_assert_cmpstr (mc_document_get_path (state ()->document), ==, path);
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/files/every-way-of-leaving-asks-about-unsaved-work",
                   test_every_way_of_leaving_asks_about_unsaved_work);
  g_test_add_func ("/files/discarded-work-is-not-offered-again",
                   test_discarded_work_is_not_offered_again);
  g_test_add_func ("/files/outside-change-offers-a-reload-and-guards-the-file",
                   test_outside_change_offers_a_reload_and_guards_the_file);
  g_test_add_func ("/files/dropped-and-recent-files-ask-about-unsaved-work",
                   test_dropped_and_recent_files_ask_about_unsaved_work);
  return g_test_run ();
}
