#include "mc-document-test.h"

#include "mc-paths.h"
#include "mc-recovery.h"
#include "mc-save.h"

#define OLDER_DRAFT "{\"version\":1,\"text\":\"name: Old\"}"

static void
test_unsaved_work_is_recovered_by_one_copy_only (void)
{
  g_autofree char *path = write_home_file ("not utf-8 \xe8.txt", LEVEL);

  g_object_unref (open_and_edit (path));
  g_assert_true (mc_recovery_is_waiting ());

  g_autoptr (McDocument) recovered = mc_document_recover (NULL, NULL);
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
  g_autofree char *path = write_home_file ("a.txt", LEVEL);

  g_object_unref (open_and_edit (path));
  mc_test_write (path, "# Theirs\n" LEVEL);

  g_autoptr (McDocument) recovered = mc_document_recover (NULL, NULL);
  g_assert_true (mc_document_is_stale (recovered));
  mc_document_abandon (recovered);
  g_clear_object (&recovered);
  g_assert_false (mc_recovery_is_waiting ());
}

static void
test_work_that_reached_its_file_is_no_outside_change (void)
{
  g_autofree char *path = write_level (LEVEL);
  McDocument *killed = open_and_edit (path);

  mc_test_write (path, text_of (killed));
  g_object_unref (killed);

  g_autoptr (McDocument) recovered = mc_document_recover (NULL, NULL);
  g_assert_false (mc_document_is_stale (recovered));
  g_assert_false (mc_document_is_modified (recovered));
}

static void
test_full_disk_is_reported_and_the_copy_made_later (void)
{
  g_autofree char *path = write_level (LEVEL);
  McDocument *document = open_and_edit (path);

  mc_test_fill_disk (20);
  mc_test_await_trouble ("too large");
  mc_test_fill_disk (-1);
  g_object_unref (document);

  g_autoptr (McDocument) recovered = mc_document_recover (NULL, NULL);
  mc_assert_contains (text_of (recovered), "Unsaved");
}

static void
test_failed_last_copy_is_reported (void)
{
  g_autofree char *path = write_level (LEVEL);
  McDocument *document = open_and_edit (path);

  mc_test_fill_disk (20);
  g_object_unref (document);
  mc_test_fill_disk (-1);
  mc_test_await_trouble ("would not survive a crash");
}

/* Returns: (transfer full): its path. */
static char *
write_draft (const char *name, const char *json)
{
  char *path = mc_path (MC_FOLDER_DRAFTS, name);

  mc_test_write (path, json);
  return path;
}

static void
assert_older_draft_is_recovered (void)
{
  g_autoptr (McDocument) recovered = mc_document_recover (NULL, NULL);

  g_assert_cmpstr (text_of (recovered), ==, "name: Old");
  mc_document_abandon (recovered);
}

static void
test_damaged_drafts_are_set_aside_and_hide_no_other (void)
{
  g_autofree char *long_row = g_strnfill (300, '.');
  g_autofree char *too_wide = g_strdup_printf ("{\"version\":1,\"text\":\"█%s█\"}", long_row);
  const char *const damaged[] = { "",
                                  "{\"version\":1,\"text\":\"id: 1\\nna",
                                  "[]",
                                  "{\"version\":1}",
                                  "{\"version\":\"1\",\"text\":\"\"}",
                                  "{\"version\":1,\"text\":7}",
                                  too_wide };

  for (gsize i = 0; i < G_N_ELEMENTS (damaged); i++)
    {
      g_autofree char *name = g_strdup_printf ("2-%zu.json", i);
      g_autofree char *path = write_draft (name, damaged[i]);
      g_autofree char *aside = g_strconcat (path, ".damaged", NULL);
      g_autoptr (GError) error = NULL;

      g_free (write_draft ("1.json", OLDER_DRAFT));
      g_assert_null (mc_document_recover (NULL, &error));
      g_assert_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_DAMAGED);
      assert_file (aside, damaged[i]);
      assert_older_draft_is_recovered ();
      g_assert_false (mc_recovery_is_waiting ());
    }
}

static void
test_newer_draft_is_left_alone_and_hides_no_other (void)
{
  g_autofree char *newer = write_draft ("2.json", "{\"version\":2}");
  g_autoptr (GError) error = NULL;

  g_free (write_draft ("1.json", OLDER_DRAFT));
  assert_older_draft_is_recovered ();
  g_assert_null (mc_document_recover (NULL, &error));
  g_assert_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_NEWER);
  assert_file (newer, "{\"version\":2}");
}

static void
test_version_1_opens (void)
{
  g_autofree char *sample =
      mc_test_read (g_test_get_filename (G_TEST_DIST, "draft", "version-1", "draft.json", NULL));
  g_autofree char *checksum = g_compute_checksum_for_string (G_CHECKSUM_SHA256, LEVEL, -1);
  g_autoptr (McUnsaved) unsaved = NULL;

  g_free (write_draft ("1.json", sample));

  g_autoptr (McRecovery) recovery = mc_recovery_adopt (&unsaved, NULL);
  g_assert_nonnull (recovery);
  mc_assert_contains (unsaved->text, "█►....█\n█..~..█\n");
  g_assert_cmpstr (unsaved->path, ==, "/levels/j\xe8skyně.txt");
  g_assert_cmpstr (unsaved->checksum, ==, checksum);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/recovery/unsaved-work-is-recovered-by-one-copy-only",
                   test_unsaved_work_is_recovered_by_one_copy_only);
  g_test_add_func ("/recovery/recovery-sees-that-the-file-changed-meanwhile",
                   test_recovery_sees_that_the_file_changed_meanwhile);
  g_test_add_func ("/recovery/work-that-reached-its-file-is-no-outside-change",
                   test_work_that_reached_its_file_is_no_outside_change);
  g_test_add_func ("/recovery/full-disk-is-reported-and-the-copy-made-later",
                   test_full_disk_is_reported_and_the_copy_made_later);
  g_test_add_func ("/recovery/damaged-drafts-are-set-aside-and-hide-no-other",
                   test_damaged_drafts_are_set_aside_and_hide_no_other);
  g_test_add_func ("/recovery/newer-draft-is-left-alone-and-hides-no-other",
                   test_newer_draft_is_left_alone_and_hides_no_other);
  g_test_add_func ("/recovery/version-1-opens", test_version_1_opens);
  g_test_add_func ("/recovery/a-failed-last-copy-is-reported", test_failed_last_copy_is_reported);
  return g_test_run ();
}
