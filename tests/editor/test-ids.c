#include "mc-editor-test.h"

#include "mc-header.h"
#include "mc-records.h"

#include <glib/gstdio.h>

#define TAKEN "The id 1 is already used by “old.txt”."

/* Returns: (transfer full): its path. */
static char *
write_pack_file (const char *name, const char *text)
{
  char *path = in_my_levels (name);

  mc_test_write (path, text);
  return path;
}

static void
type_id (const char *id)
{
  mc_driver_click_text ("Levels are played in the order");
  mc_driver_keys ("ctrl+a");
  mc_driver_type (id);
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
test_mended_level_does_not_push_out_its_rival (void)
{
  g_autofree char *old = write_pack_file ("old.txt", LEVEL);
  g_autofree char *path = write_pack_file ("broken.txt", "id: 1\n");
  g_autoptr (McDocument) mended = mc_document_open (NULL, path, NULL);
  g_autoptr (McDocument) playable = open_and_edit (old);
  g_autoptr (GError) error = NULL;

  mc_draft_set_text (mc_document_get_draft (mended), LEVEL, MC_NO_GESTURE, NULL);
  g_assert_false (mc_document_save (mended, &error));
  g_assert_cmpstr (error->message, ==, TAKEN);
  g_assert_true (mc_document_save (playable, NULL));
  g_assert_true (file_holds (old, "id: 1\n"));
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

static void
test_highest_possible_id_neither_stops_the_count_nor_repeats (void)
{
  g_autofree char *text = mc_header_set_number (LEVEL, MC_KEY_ID, G_MAXINT);
  g_autofree char *last = write_pack_file ("last.txt", text);
  g_autoptr (McDocument) document = mc_document_new (NULL, LEVEL, NULL, NULL);

  g_assert_cmpint (mc_document_get_id (document), ==, 1);
  mc_draft_set_text (mc_document_get_draft (document), text, MC_NO_GESTURE, NULL);
  g_assert_false (mc_document_save (document, NULL));
}

static void
test_counter_is_all_that_changes_in_the_pack_file (void)
{
  static const struct
  {
    const char *before;
    int id;
    const char *after; /* NULL for a damaged file */
  } cases[] = {
    { "", 1, "[Pack]\nNextId=2\n" },
    { "[Pack]", 1, "[Pack]\nNextId=2" },
    { "\uFEFF[pack]\r\n# Mine\r\nTitle = A\r\n", 1,
      "\uFEFF[pack]\r\nNextId=2\r\n# Mine\r\nTitle = A\r\n" },
    { "# NextId=3\n[PACK]\r\nTitle=\xe8\x85\r\n nextid = 9\r\nX=1", 9,
      "# NextId=3\n[PACK]\r\nTitle=\xe8\x85\r\n nextid = 10\r\nX=1" },
    { "[Pack]\nOrder=3;12;\n\n[Chapter 1]\nFirst=3\n", 13,
      "[Pack]\nNextId=14\nOrder=3;12;\n\n[Chapter 1]\nFirst=3\n" },
    { "[Chapter 1]\nFirst=4", 5, "[Chapter 1]\nFirst=4\n[Pack]\nNextId=6\n" },
    { "[Pack]\nNextId=soon\n", 1, "[Pack]\nNextId=2\n" },
    { "[Pack\nNextId=4\n", 4, NULL },
    { "Title=No group\n", 1, NULL },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *ini = write_pack_file (MC_PACK_FILE, cases[i].before);
      g_autoptr (McDocument) document = mc_document_new (NULL, LEVEL, NULL, NULL);

      g_assert_true (mc_document_save (document, NULL));
      g_assert_cmpint (mc_document_get_id (document), ==, cases[i].id);
      assert_file (ini, cases[i].after != NULL ? cases[i].after : cases[i].before);
      g_assert_no_errno (g_remove (mc_document_get_path (document)));
    }
}

static void
test_folder_that_is_no_pack_gets_no_counter (void)
{
  g_autofree char *path = write_level (LEVEL);
  g_autofree char *copy = g_build_filename (g_get_home_dir (), "copy.txt", NULL);
  g_autofree char *ini = g_build_filename (g_get_home_dir (), MC_PACK_FILE, NULL);
  g_autoptr (McDocument) document = mc_document_open (NULL, path, NULL);

  g_assert_true (mc_document_save_as (document, copy, NULL));
  assert_file (copy, LEVEL);
  g_assert_false (file_holds (ini, ""));
}

int
main (int argc, char **argv)
{
  mc_driver_init (&argc, &argv);
  g_test_add_func ("/ids/typed-id-that-is-taken-is-listed-and-never-saved",
                   test_typed_id_that_is_taken_is_listed_and_never_saved);
  g_test_add_func ("/ids/repeated-id-is-repaired-from-the-error-page",
                   test_repeated_id_is_repaired_from_the_error_page);
  g_test_add_func ("/ids/mended-level-does-not-push-out-its-rival",
                   test_mended_level_does_not_push_out_its_rival);
  g_test_add_func ("/ids/level-that-enters-a-pack-is-told-its-new-id",
                   test_level_that_enters_a_pack_is_told_its_new_id);
  g_test_add_func ("/ids/id-of-a-deleted-level-is-not-given-again",
                   test_id_of_a_deleted_level_is_not_given_again);
  g_test_add_func ("/ids/id-that-has-a-record-is-not-given-again",
                   test_id_that_has_a_record_is_not_given_again);
  g_test_add_func ("/ids/highest-possible-id-neither-stops-the-count-nor-repeats",
                   test_highest_possible_id_neither_stops_the_count_nor_repeats);
  g_test_add_func ("/ids/counter-is-all-that-changes-in-the-pack-file",
                   test_counter_is_all_that_changes_in_the_pack_file);
  g_test_add_func ("/ids/folder-that-is-no-pack-gets-no-counter",
                   test_folder_that_is_no_pack_gets_no_counter);
  return g_test_run ();
}
