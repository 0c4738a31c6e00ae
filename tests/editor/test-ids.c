#include "mc-editor-test.h"

#include "mc-records.h"

#include <glib/gstdio.h>

/* As in the Text tab. */
static void
type_id (const char *id)
{
  mc_draft_set_field (state ()->draft, "id", id, MC_NO_GESTURE);
  mc_driver_settle ();
}

static void
test_typed_id_that_is_taken_is_listed_and_never_saved (void)
{
  g_autofree char *old = write_pack_file ("old.txt", LEVEL);
  g_autofree char *new = in_my_levels ("new-level.txt");

  start_editor (NULL);
  type_id ("1");
  wait_for_text (TAKEN);
  mc_driver_keys ("ctrl+s");
  mc_driver_click_text ("Cancel");
  mc_assert_contains (draft_text (), "id: 1\n");
  g_assert_false (file_holds (new, ""));
  mc_driver_keys ("ctrl+s");
  mc_driver_click_text ("Save with a Free Id");
  mc_driver_wait_for (file_holds (new, "id: 2\n"));
  mc_driver_wait_for (mc_driver_find_text (TAKEN) == NULL);

  type_id ("1");
  mc_driver_keys ("ctrl+s");
  wait_for_text ("Save with a free id?");
  mc_driver_click_text ("Cancel");
  g_assert_true (file_holds (new, "id: 2\n"));
  g_assert_no_errno (g_remove (old));
  mc_driver_wait_for (mc_driver_find_text (TAKEN) == NULL);
  mc_driver_keys ("ctrl+s");
  mc_driver_wait_for (file_holds (new, "id: 1\n"));
  mc_driver_stop ();
}

static void
test_repeated_id_is_repaired_from_the_error_page (void)
{
  g_autofree char *old = write_pack_file ("old.txt", LEVEL);
  g_autofree char *path = write_pack_file ("repeat.txt", LEVEL);
  g_autoptr (McLevelEntry) broken = mc_level_entry_new_broken (path, "Repeated");

  mc_launch_entry (mc_driver_start (), broken);
  mc_driver_click_text ("Repair in the Editor");
  wait_for_text (TAKEN);
  mc_driver_click_text ("Repair");
  mc_driver_wait_for (mc_driver_find_text (TAKEN) == NULL);
  mc_driver_keys ("ctrl+s");
  mc_driver_wait_for (file_holds (path, "id: 2\n"));
  assert_file (old, LEVEL);
  mc_driver_stop ();
}

static void
test_level_that_enters_a_pack_is_told_its_new_id (void)
{
  g_autofree char *ini = write_pack_file (MC_PACK_FILE, "[Pack]\nNextId=5\n");
  g_autofree char *path = write_level (LEVEL);

  start_editor (path);
  gtk_widget_activate_action (GTK_WIDGET (editor ()), "editor.save-to-pack", NULL);
  mc_driver_keys ("Return");
  wait_for_text ("with the new id 5");
  assert_file (ini, "[Pack]\nNextId=6\n");
  assert_file (path, LEVEL);
  mc_driver_stop ();
}

static void
test_id_of_a_deleted_level_is_not_given_again (void)
{
  g_autofree char *path = in_my_levels ("new-level.txt");

  start_editor (NULL);
  mc_driver_keys ("ctrl+s");
  wait_for_text ("My Levels / new-level.txt");
  mc_driver_stop ();
  g_assert_no_errno (g_remove (path));
  start_editor (NULL);
  mc_assert_contains (draft_text (), "id: 2\n");
  mc_driver_stop ();
}

static void
test_id_that_has_a_record_is_not_given_again (void)
{
  McWindow *window = mc_driver_start ();

  mc_record_add (mc_app_settings (), "user/my-levels/7", &(McRecord){ 1000, 1, 1, 1, "hash" }, NULL,
                 NULL);
  mc_launch_editor (window, NULL);
  mc_driver_settle ();
  mc_assert_contains (draft_text (), "id: 8\n");
  mc_driver_stop ();
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/ids/typed-id-that-is-taken-is-listed-and-never-saved",
                   test_typed_id_that_is_taken_is_listed_and_never_saved);
  g_test_add_func ("/ids/repeated-id-is-repaired-from-the-error-page",
                   test_repeated_id_is_repaired_from_the_error_page);
  g_test_add_func ("/ids/level-that-enters-a-pack-is-told-its-new-id",
                   test_level_that_enters_a_pack_is_told_its_new_id);
  g_test_add_func ("/ids/id-of-a-deleted-level-is-not-given-again",
                   test_id_of_a_deleted_level_is_not_given_again);
  g_test_add_func ("/ids/id-that-has-a-record-is-not-given-again",
                   test_id_that_has_a_record_is_not_given_again);
  return g_test_run ();
}
