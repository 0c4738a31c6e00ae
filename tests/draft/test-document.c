#include "mc-document-test.h"

#include "mc-header.h"

#include <glib/gstdio.h>

#define wait_for(condition)                                                                        \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static void
test_new_levels_get_free_ids_and_names (void)
{
  g_autofree char *text = mc_header_set (LEVEL, MC_KEY_NAME, "Žlutá Řeka");
  g_autoptr (McDocument) first = mc_document_new (NULL, text, NULL, NULL);
  g_autoptr (McDocument) second = mc_document_new (NULL, text, NULL, NULL);
  g_autofree char *pack = mc_user_pack_default ();

  g_assert_true (mc_document_save (first, NULL));
  g_assert_true (mc_document_save (second, NULL));
  g_assert_cmpstr (mc_document_get_folder (second), ==, pack);
  g_assert_true (g_str_has_suffix (mc_document_get_path (first), "/zluta-reka.txt"));
  g_assert_true (g_str_has_suffix (mc_document_get_path (second), "/zluta-reka-2.txt"));
  assert_file (mc_document_get_path (first), text);
  g_assert_cmpint (mc_header_get_number (text_of (second), MC_KEY_ID, 99, 0), ==, 2);
}

static void
test_undo_back_to_the_saved_text_is_unmodified (void)
{
  g_autofree char *path = write_home_file ("a.txt", LEVEL);
  g_autoptr (McDocument) document = open_and_edit (path);

  g_assert_true (mc_document_is_modified (document));
  mc_draft_undo (mc_document_get_draft (document));
  g_assert_false (mc_document_is_modified (document));
}

static void
test_draft_with_problems_is_saved_and_opened_again (void)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "new", "b.txt", NULL);
  g_autoptr (McDocument) document = open_and_edit (path);

  g_assert_true (mc_document_save (document, NULL));

  g_autoptr (McDocument) again = mc_document_open (NULL, path, NULL);
  g_assert_cmpstr (text_of (again), ==, text_of (document));
}

static void
test_outside_change_is_never_overwritten_silently (void)
{
  g_autofree char *path = write_home_file ("a.txt", LEVEL);
  g_autoptr (McDocument) document = open_and_edit (path);
  g_autoptr (GError) error = NULL;

  mc_test_write (path, "# Theirs\n" LEVEL);
  g_assert_false (mc_document_save (document, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_file (path, "# Theirs\n" LEVEL);
  g_assert_true (mc_document_save_as (document, path, NULL));
  g_assert_false (mc_document_is_stale (document));
}

static void
test_outside_change_is_noticed_and_reload_can_be_undone (void)
{
  g_autofree char *path = write_home_file ("a.txt", LEVEL);
  g_autoptr (McDocument) document = open_and_edit (path);

  mc_test_write (path, "# Theirs\n" LEVEL);
  wait_for (mc_document_is_stale (document));
  g_assert_true (mc_document_reload (document, NULL));
  g_assert_cmpstr (text_of (document), ==, "# Theirs\n" LEVEL);
  mc_draft_undo (mc_document_get_draft (document));
  mc_assert_contains (text_of (document), "Unsaved");
  mc_document_abandon (document);
}

static void
test_deleted_file_makes_the_level_unsaved (void)
{
  g_autofree char *path = write_home_file ("a.txt", LEVEL);
  g_autoptr (McDocument) document = mc_document_open (NULL, path, NULL);

  g_assert_no_errno (g_remove (path));
  wait_for (mc_document_is_modified (document));
  g_assert_true (mc_document_save (document, NULL));
  assert_file (path, LEVEL);
}

static void
test_what_is_no_text_file_is_refused (void)
{
  g_autofree char *latin = write_home_file ("a.txt", "name: \xe8\n");

  g_assert_null (mc_document_open (NULL, latin, NULL));
  g_assert_null (mc_document_open (NULL, "/dev/zero", NULL));
  g_assert_null (mc_document_open (NULL, g_get_home_dir (), NULL));
}

static void
assert_save_fails (McDocument *document, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (mc_document_save (document, &error));
  mc_test_fill_disk (-1);
  mc_assert_contains (error->message, "level.txt");
  mc_assert_contains (error->message, cause);
  assert_file (mc_document_get_path (document), LEVEL);
  g_assert_true (mc_document_is_modified (document));
}

static void
test_full_disk_keeps_the_old_file_and_says_why (void)
{
  g_autofree char *path = write_level (LEVEL);
  g_autoptr (McDocument) document = open_and_edit (path);

  mc_test_fill_disk (20);
  assert_save_fails (document, "too large");
  g_assert_true (mc_document_save (document, NULL));
}

static void
test_read_only_folder_keeps_the_old_file_and_says_why (void)
{
  g_autofree char *path = write_level (LEVEL);
  g_autoptr (McDocument) document = open_and_edit (path);

  mc_test_protect_home (TRUE);
  assert_save_fails (document, "Permission denied");
  mc_test_protect_home (FALSE);
  g_assert_true (mc_document_save (document, NULL));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/document/new-levels-get-free-ids-and-names",
                   test_new_levels_get_free_ids_and_names);
  g_test_add_func ("/document/undo-back-to-the-saved-text-is-unmodified",
                   test_undo_back_to_the_saved_text_is_unmodified);
  g_test_add_func ("/document/draft-with-problems-is-saved-and-opened-again",
                   test_draft_with_problems_is_saved_and_opened_again);
  g_test_add_func ("/document/outside-change-is-never-overwritten-silently",
                   test_outside_change_is_never_overwritten_silently);
  g_test_add_func ("/document/outside-change-is-noticed-and-reload-can-be-undone",
                   test_outside_change_is_noticed_and_reload_can_be_undone);
  g_test_add_func ("/document/deleted-file-makes-the-level-unsaved",
                   test_deleted_file_makes_the_level_unsaved);
  g_test_add_func ("/document/what-is-no-text-file-is-refused",
                   test_what_is_no_text_file_is_refused);
  g_test_add_func ("/document/full-disk-keeps-the-old-file-and-says-why",
                   test_full_disk_keeps_the_old_file_and_says_why);
  g_test_add_func ("/document/read-only-folder-keeps-the-old-file-and-says-why",
                   test_read_only_folder_keeps_the_old_file_and_says_why);
  return g_test_run ();
}
