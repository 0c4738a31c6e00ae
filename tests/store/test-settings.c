#include "mc-paths.h"
#include "mc-records.h"
#include "mc-test.h"

#include <glib/gstdio.h>

static const McRecord a_win = { 5000, 4, 3, MC_LEAST_UNKNOWN, "grid" };

static McSettings *
open_settings (void)
{
  McSettings *settings = mc_settings_new (NULL);

  g_free (mc_test_take_troubles ());
  mc_settings_load (settings);
  return settings;
}

/* Returns: whether it reached the disk. */
static gboolean
add (McSettings *settings, const char *key, const McRecord *result)
{
  mc_record_add (settings, key, result, NULL, NULL);
  return mc_settings_flush (settings, NULL);
}

static void
store_a_win (const char *key)
{
  g_autoptr (McSettings) settings = open_settings ();

  g_assert_true (add (settings, key, &a_win));
}

static gboolean
is_stored (const char *key)
{
  g_autoptr (McSettings) settings = open_settings ();

  return mc_record_find (settings, key) != NULL;
}

static void
test_worse_replay (void)
{
  store_a_win ("classic/1");

  g_autoptr (McSettings) settings = open_settings ();
  add (settings, "classic/1", &(McRecord){ 9000, 9, 1, 1, "grid" });
  add (settings, "classic/1", &(McRecord){ 7000, 8, 3, MC_LEAST_UNKNOWN, "grid" });

  const McRecord *record = mc_record_find (settings, "classic/1");
  g_assert_cmpint (record->milliseconds, ==, 5000);
  g_assert_cmpint (record->moves, ==, 4);
  g_assert_true (mc_record_is_perfect (record));
  g_assert_cmpint (mc_records_count (settings, "classic/"), ==, 1);
  mc_records_reset (settings, NULL, NULL);
  g_assert_true (mc_settings_flush (settings, NULL));
  g_assert_false (is_stored ("classic/1"));
}

static void
test_two_copies (void)
{
  g_autoptr (McSettings) first = open_settings ();
  g_autoptr (McSettings) second = open_settings ();

  add (first, "classic/1", &a_win);
  add (second, "classic/2", &a_win);
  mc_settings_set (first, "show-clock", g_variant_new_boolean (FALSE));
  g_assert_true (mc_settings_flush (first, NULL));
  g_assert_true (is_stored ("classic/1"));
  g_assert_true (is_stored ("classic/2"));
}

static void
assert_recovers_from (const char *damaged)
{
  g_autofree char *path = mc_path (MC_FOLDER_SETTINGS, "settings.ini");
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);

  mc_test_write (path, damaged);

  g_autoptr (McSettings) settings = open_settings ();
  g_assert_nonnull (mc_record_find (settings, "classic/1"));

  g_autofree char *troubles = mc_test_take_troubles ();
  if (*troubles == '\0')
    return; /* cut off after all that matters */

  g_autofree char *kept = mc_test_read (aside);
  mc_assert_contains (troubles, "set aside");
  g_assert_cmpstr (kept, ==, damaged);
  g_assert_no_errno (g_unlink (aside));
}

static void
test_damage (void)
{
  g_autofree char *path = mc_path (MC_FOLDER_SETTINGS, "settings.ini");

  store_a_win ("classic/1");

  g_autofree char *good = mc_test_read (path);
  for (gsize length = 0; length < strlen (good); length += 3)
    {
      g_autofree char *cut = g_strndup (good, length);

      assert_recovers_from (cut);
    }
  assert_recovers_from ("[settings]\nformat-version=1\nrecords=42\n");
  assert_recovers_from ("[settings]\nformat-version=1\nnot a line\nrecords={}\n");
  assert_recovers_from ("[settings]\nformat-version=1\nrecords={}\nlanguage='\xff'\n");
}

static void
test_missing (void)
{
  g_autofree char *path = mc_path (MC_FOLDER_SETTINGS, "settings.ini");

  store_a_win ("classic/1");
  g_assert_no_errno (g_unlink (path));
  store_a_win ("classic/2");
  mc_test_await_trouble ("restored from the spare");
  g_assert_true (is_stored ("classic/1"));
}

static void
test_unusable_spare (void)
{
  static const char newer[] = "[settings]\nformat-version=2\n";
  g_autofree char *spare = mc_path (MC_FOLDER_SETTINGS, "settings.spare");
  g_autofree char *aside = g_strconcat (spare, ".damaged", NULL);

  mc_test_write (spare, newer);

  g_autoptr (McSettings) settings = open_settings ();
  g_assert_false (add (settings, "classic/1", &a_win));

  g_autofree char *after = mc_test_read (spare);
  g_assert_cmpstr (after, ==, newer);
  mc_test_write (spare, "[settings]\nrecords={'cla");
  g_assert_true (mc_settings_flush (settings, NULL));
  g_assert_true (g_file_test (aside, G_FILE_TEST_EXISTS));
}

static void
test_failed_reset (void)
{
  store_a_win ("classic/1");

  g_autoptr (McSettings) settings = open_settings ();
  mc_test_fill_disk (10);
  mc_records_reset (settings, NULL, NULL);
  mc_test_await_trouble ("Cannot save");
  mc_test_fill_disk (-1);
  g_assert_nonnull (mc_record_find (settings, "classic/1"));
  g_assert_true (mc_settings_flush (settings, NULL));
  g_assert_true (is_stored ("classic/1"));
}

static void
test_newer (void)
{
  static const char newer[] = "[settings]\nformat-version=2\nrecords=[1, 2]\n";
  g_autofree char *path = mc_path (MC_FOLDER_SETTINGS, "settings.ini");

  mc_test_write (path, newer);

  g_autoptr (McSettings) settings = open_settings ();
  g_assert_false (add (settings, "classic/1", &a_win));
  g_assert_nonnull (mc_record_find (settings, "classic/1"));
  mc_test_await_trouble ("newer version");

  g_autofree char *after = mc_test_read (path);
  g_assert_cmpstr (after, ==, newer);
}

static void
assert_outlasts (void (*obstruct) (gboolean), const char *cause)
{

  store_a_win ("classic/1");

  g_autoptr (McSettings) settings = open_settings ();
  obstruct (TRUE);
  const gboolean saved = add (settings, "classic/2", &a_win);
  obstruct (FALSE);
  g_assert_false (saved);
  mc_test_await_trouble (cause);
  g_assert_true (is_stored ("classic/1"));

  store_a_win ("classic/9"); /* by another running copy */
  mc_settings_set (settings, "current-level", g_variant_new_string ("classic/3"));
  g_assert_true (mc_settings_flush (settings, NULL));
  g_assert_true (is_stored ("classic/9"));
  g_assert_true (is_stored ("classic/2"));
}

static void
test_read_only_home (void)
{
  assert_outlasts (mc_test_protect_home, "Permission denied");
}

static void
fill_disk (gboolean full)
{
  mc_test_fill_disk (full ? 40 : -1);
}

static void
test_full_disk (void)
{
  assert_outlasts (fill_disk, "too large");
}

static void
test_version_1 (void)
{
  g_autofree char *sample =
      mc_test_read (g_test_get_filename (G_TEST_DIST, "store", "version-1", "settings.ini", NULL));
  g_autofree char *path = mc_path (MC_FOLDER_SETTINGS, "settings.ini");

  mc_test_write (path, sample);

  g_autoptr (McSettings) settings = open_settings ();
  g_autofree char *language = g_settings_get_string (mc_settings_values (settings), "language");
  g_assert_cmpstr (language, ==, "cs");
  g_assert_false (g_settings_get_boolean (mc_settings_values (settings), "show-clock"));
  g_assert_cmpint (mc_record_find (settings, "classic/1")->milliseconds, ==, 4200);
  g_assert_cmpint (mc_record_find (settings, "classic/1")->moves, ==, 3);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/settings/a-worse-replay-never-replaces-a-record", test_worse_replay);
  g_test_add_func ("/settings/two-running-copies-keep-both-wins", test_two_copies);
  g_test_add_func ("/settings/a-damaged-file-is-set-aside-and-progress-restored", test_damage);
  g_test_add_func ("/settings/a-newer-file-is-left-alone", test_newer);
  g_test_add_func ("/settings/a-read-only-home-is-reported-and-loses-nothing", test_read_only_home);
  g_test_add_func ("/settings/a-full-disk-is-reported-and-loses-nothing", test_full_disk);
  g_test_add_func ("/settings/version-1-opens", test_version_1);
  g_test_add_func ("/settings/a-missing-file-comes-back-from-the-spare", test_missing);
  g_test_add_func ("/settings/a-newer-or-damaged-spare-is-not-overwritten", test_unusable_spare);
  g_test_add_func ("/settings/a-reset-that-cannot-be-written-is-undone", test_failed_reset);
  return g_test_run ();
}
