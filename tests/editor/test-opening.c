#include "mc-editor-test.h"

static void
answer_save (void)
{
  g_autoptr (McEditor) old = g_object_ref (editor ());

  mc_driver_click_text ("Save");
  mc_driver_wait_for (gtk_widget_get_root (GTK_WIDGET (old)) == NULL);
  mc_driver_settle ();
}

static void
assert_saved_drawing_shows (void)
{
  mc_assert_contains (draft_text (), PAINTED);
  g_assert_false (mc_document_is_stale (state ()->document));
  g_assert_false (mc_document_is_modified (state ()->document));
  g_assert_false (mc_draft_can_undo (state ()->draft));
}

static void
pick_recent (const char *path)
{
  mc_driver_click_text ("Open");
  mc_driver_click_text ("level.txt");
}

static void
launch_again (const char *path)
{
  mc_launch_editor (MC_WINDOW (gtk_widget_get_root (GTK_WIDGET (editor ()))), path);
}

static void
test_file_opened_again_shows_what_the_question_saved (void)
{
  void (*const ways[]) (const char *path) = { pick_recent, drop_file, launch_again };

  for (gsize i = 0; i < G_N_ELEMENTS (ways); i++)
    {
      g_autofree char *path = write_level (LEVEL);

      start_with_unsaved_work (path);
      ways[i](path);
      answer_save ();
      assert_saved_drawing_shows ();
      mc_driver_stop ();
    }
}

static void
test_file_that_the_question_creates_is_shown (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "new.txt", NULL);

  start_editor (path);
  mc_draft_set_text (state ()->draft, LEVEL, MC_NO_GESTURE, NULL);
  mc_driver_click_cell ((McPoint){ 3, 2 }, LEFT_BUTTON);
  wait_for_draft (PAINTED);
  launch_again (path);
  answer_save ();
  assert_saved_drawing_shows ();
  mc_driver_stop ();
}

static void
test_recovered_work_does_not_overwrite_what_the_question_saved (void)
{
  g_autofree char *path = write_level (LEVEL);

  g_object_unref (open_and_edit (path));
  start_with_unsaved_work (path);
  mc_driver_click_text ("Recover It");
  answer_save ();
  mc_assert_contains (draft_text (), "Unsaved");
  mc_driver_keys ("ctrl+s");
  wait_for_text ("Overwrite the changed file?");
  mc_driver_click_text ("Cancel");
  g_assert_true (file_holds (path, PAINTED));
  mc_driver_stop ();
}

static void
test_new_level_follows_the_one_that_the_question_saved (void)
{
  start_editor (NULL);
  mc_driver_click_cell ((McPoint){ 3, 2 }, LEFT_BUTTON);
  mc_driver_keys ("ctrl+n");
  answer_save ();
  mc_assert_contains (draft_text (), "id: 2\n");
  g_assert_false (mc_document_is_modified (state ()->document));
  mc_driver_click_text ("Open");
  wait_for_text ("new-level.txt");
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/opening/file-opened-again-shows-what-the-question-saved",
                   test_file_opened_again_shows_what_the_question_saved);
  g_test_add_func ("/opening/file-that-the-question-creates-is-shown",
                   test_file_that_the_question_creates_is_shown);
  g_test_add_func ("/opening/recovered-work-does-not-overwrite-what-the-question-saved",
                   test_recovered_work_does_not_overwrite_what_the_question_saved);
  g_test_add_func ("/opening/new-level-follows-the-one-that-the-question-saved",
                   test_new_level_follows_the_one_that_the_question_saved);
  return g_test_run ();
}
