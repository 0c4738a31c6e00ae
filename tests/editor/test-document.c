#include "mc-test.h"

#include "draft/mc-header.h"
#include "editor/mc-document.h"
#include "editor/mc-filing.h"
#include "editor/mc-recovery.h"
#include "mc-paths.h"
#include "mc-save.h"
#include "mc-user-packs.h"

#include <glib/gstdio.h>
#include <sys/resource.h>

#define LEVEL                                                                                      \
  "# Mine\nid: 1\nname: Žlutá Řeka\ndifficulty: easy\nmax_mirrors: 1\n"                         \
  "█████\n█►..█\n█...█\n█..▽█\n█████\n"

#define wait_until(condition)                                                                      \
  while (!(condition))                                                                             \
  g_main_context_iteration (NULL, TRUE)

static char *
home_file (const char *name, const char *text)
{
  char *path = g_build_filename (g_get_home_dir (), name, NULL);

  g_assert_true (mc_save_text (path, text, -1, NULL));
  return path;
}

static void
assert_file (const char *path, const char *wanted)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, wanted);
}

static const char *
text_of (McDocument *document)
{
  return mc_draft_get_text (mc_document_get_draft (document));
}

static McDocument *
open_and_edit (const char *path)
{
  McDocument *document = mc_document_open (path, NULL);

  mc_draft_set_field (mc_document_get_draft (document), "hint", "Unsaved", MC_NO_GESTURE);
  return document;
}

static void
test_new_levels_get_free_ids_and_names (void)
{
  g_autoptr (McDocument) first = mc_document_new (LEVEL, NULL, NULL);
  g_autoptr (McDocument) second = mc_document_new (LEVEL, NULL, NULL);
  g_autofree char *pack = mc_user_pack_default ();

  g_assert_true (mc_document_save (first, NULL));
  g_assert_true (mc_document_save (second, NULL));
  g_assert_cmpstr (mc_document_get_folder (second), ==, pack);
  g_assert_true (g_str_has_suffix (mc_document_get_path (first), "/zluta-reka.txt"));
  g_assert_true (g_str_has_suffix (mc_document_get_path (second), "/zluta-reka-2.txt"));
  assert_file (mc_document_get_path (first), LEVEL);
  g_assert_cmpint (mc_header_get_number (text_of (second), MC_KEY_ID, 99, 0), ==, 2);
}

static void
test_typed_name_gets_its_ending_but_overwrites_nothing (void)
{
  g_autofree char *typed = g_build_filename (g_get_home_dir (), "cave", NULL);
  g_autofree char *completed = mc_filing_complete_path (typed);
  g_autofree char *taken = home_file ("cave.txt", LEVEL);
  g_autofree char *left_alone = mc_filing_complete_path (typed);

  g_assert_cmpstr (completed, ==, taken);
  g_assert_cmpstr (left_alone, ==, typed);
}

static void
test_undo_back_to_the_saved_text_is_unmodified (void)
{
  g_autofree char *path = home_file ("a.txt", LEVEL);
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

  g_autoptr (McDocument) again = mc_document_open (path, NULL);
  g_assert_cmpstr (text_of (again), ==, text_of (document));
}

static void
test_failed_save_keeps_the_old_file_and_says_why (void)
{
  g_autofree char *path = home_file ("a.txt", LEVEL);
  g_autoptr (McDocument) document = open_and_edit (path);
  g_autoptr (GError) error = NULL;
  struct rlimit usual;

  /* A limit on file size stops the write halfway, as a full disk would, even for root. */
  (void) signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 20, usual.rlim_max });
  const gboolean saved = mc_document_save (document, &error);
  setrlimit (RLIMIT_FSIZE, &usual);

  g_assert_false (saved);
  mc_assert_contains (error->message, "a.txt");
  mc_assert_contains (error->message, "too large");
  assert_file (path, LEVEL);
  g_assert_true (mc_document_is_modified (document));
  mc_document_abandon (document);
}

static void
test_outside_change_is_never_overwritten_silently (void)
{
  g_autofree char *path = home_file ("a.txt", LEVEL);
  g_autoptr (McDocument) document = open_and_edit (path);
  g_autoptr (GError) error = NULL;

  mc_save_text (path, "# Theirs\n" LEVEL, -1, NULL);
  g_assert_false (mc_document_save (document, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG);
  assert_file (path, "# Theirs\n" LEVEL);
  g_assert_true (mc_document_save_as (document, path, NULL));
  g_assert_false (mc_document_is_stale (document));
}

static void
test_outside_change_is_noticed_and_reload_can_be_undone (void)
{
  g_autofree char *path = home_file ("a.txt", LEVEL);
  g_autoptr (McDocument) document = open_and_edit (path);

  mc_save_text (path, "# Theirs\n" LEVEL, -1, NULL);
  wait_until (mc_document_is_stale (document));
  g_assert_true (mc_document_reload (document, NULL));
  g_assert_cmpstr (text_of (document), ==, "# Theirs\n" LEVEL);
  mc_draft_undo (mc_document_get_draft (document));
  mc_assert_contains (text_of (document), "Unsaved");
  mc_document_abandon (document);
}

static void
test_deleted_file_makes_the_level_unsaved (void)
{
  g_autofree char *path = home_file ("a.txt", LEVEL);
  g_autoptr (McDocument) document = mc_document_open (path, NULL);

  g_assert_no_errno (g_remove (path));
  wait_until (mc_document_is_modified (document));
  g_assert_true (mc_document_save (document, NULL));
  assert_file (path, LEVEL);
}

static void
test_unsaved_work_is_recovered_by_one_copy_only (void)
{
  g_autofree char *path = home_file ("not utf-8 \xe8.txt", LEVEL);

  g_object_unref (open_and_edit (path));
  g_assert_true (mc_recovery_is_waiting ());

  g_autoptr (McDocument) recovered = mc_document_recover (NULL);
  mc_assert_contains (text_of (recovered), "Unsaved");
  g_assert_cmpstr (mc_document_get_path (recovered), ==, path);
  g_assert_true (mc_document_is_modified (recovered));
  g_assert_false (mc_recovery_is_waiting ());
  g_assert_true (mc_document_save (recovered, NULL));
  g_clear_object (&recovered);
  g_assert_false (mc_recovery_is_waiting ());
}

static void
test_recovery_sees_that_the_file_changed_meanwhile (void)
{
  g_autofree char *path = home_file ("a.txt", LEVEL);

  g_object_unref (open_and_edit (path));
  mc_save_text (path, "# Theirs\n" LEVEL, -1, NULL);

  g_autoptr (McDocument) recovered = mc_document_recover (NULL);
  g_assert_true (mc_document_is_stale (recovered));
  mc_document_abandon (recovered);
  g_clear_object (&recovered);
  g_assert_false (mc_recovery_is_waiting ());
}

static char *
store_draft (const char *name, const char *json)
{
  char *path = mc_path (MC_FOLDER_DRAFTS, name);

  g_assert_true (mc_save_text (path, json, -1, NULL));
  return path;
}

static void
test_version_1_is_recovered_past_a_newer_draft (void)
{
  g_autofree char *newer = store_draft ("2.json", "{\"version\":2}");
  g_autofree char *old = store_draft ("1.json", "{\"version\":1,\"text\":\"name: Old\\n\"}");
  g_autoptr (McDocument) recovered = mc_document_recover (NULL);

  g_assert_cmpstr (text_of (recovered), ==, "name: Old\n");
  assert_file (newer, "{\"version\":2}");
}

static void
test_damaged_draft_is_set_aside_and_reported (void)
{
  g_autofree char *path = store_draft ("1.json", "{\"version\":1,\"text\":7}");
  g_autoptr (GError) error = NULL;

  g_assert_null (mc_document_recover (&error));
  g_assert_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_DAMAGED);
  g_assert_false (mc_recovery_is_waiting ());
}

static void
test_what_is_no_text_file_is_refused (void)
{
  g_autofree char *latin = home_file ("a.txt", "name: \xe8\n");

  g_assert_null (mc_document_open (latin, NULL));
  g_assert_null (mc_document_open ("/dev/zero", NULL));
  g_assert_null (mc_document_open (g_get_home_dir (), NULL));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/document/new-levels-get-free-ids-and-names",
                   test_new_levels_get_free_ids_and_names);
  g_test_add_func ("/document/typed-name-gets-its-ending-but-overwrites-nothing",
                   test_typed_name_gets_its_ending_but_overwrites_nothing);
  g_test_add_func ("/document/undo-back-to-the-saved-text-is-unmodified",
                   test_undo_back_to_the_saved_text_is_unmodified);
  g_test_add_func ("/document/draft-with-problems-is-saved-and-opened-again",
                   test_draft_with_problems_is_saved_and_opened_again);
  g_test_add_func ("/document/failed-save-keeps-the-old-file-and-says-why",
                   test_failed_save_keeps_the_old_file_and_says_why);
  g_test_add_func ("/document/outside-change-is-never-overwritten-silently",
                   test_outside_change_is_never_overwritten_silently);
  g_test_add_func ("/document/outside-change-is-noticed-and-reload-can-be-undone",
                   test_outside_change_is_noticed_and_reload_can_be_undone);
  g_test_add_func ("/document/deleted-file-makes-the-level-unsaved",
                   test_deleted_file_makes_the_level_unsaved);
  g_test_add_func ("/document/unsaved-work-is-recovered-by-one-copy-only",
                   test_unsaved_work_is_recovered_by_one_copy_only);
  g_test_add_func ("/document/recovery-sees-that-the-file-changed-meanwhile",
                   test_recovery_sees_that_the_file_changed_meanwhile);
  g_test_add_func ("/document/version-1-is-recovered-past-a-newer-draft",
                   test_version_1_is_recovered_past_a_newer_draft);
  g_test_add_func ("/document/damaged-draft-is-set-aside-and-reported",
                   test_damaged_draft_is_set_aside_and_reported);
  g_test_add_func ("/document/what-is-no-text-file-is-refused",
                   test_what_is_no_text_file_is_refused);
  return g_test_run ();
}
