/* A player of release 0.2 loses nothing to the redrawn levels and the new order. */
#include "mc-library.h"
#include "mc-paths.h"
#include "mc-records.h"
#include "mc-test.h"

static McSettings *
load_records (const char *records)
{
  g_autofree char *path = mc_path (MC_FOLDER_SETTINGS, "settings.ini");
  g_autofree char *text = g_strdup_printf ("[settings]\nformat-version=1\nrecords={%s}\n", records);
  McSettings *settings = mc_settings_new (NULL);

  mc_test_write (path, text);
  mc_settings_load (settings);
  return settings;
}

static gboolean
is_open (McLibrary *library, McSettings *settings, const char *key)
{
  McPack *pack = mc_library_find_pack (library, key);
  g_autofree gboolean *open = mc_pack_list_open (pack, settings);

  return open[mc_pack_find (pack, key)];
}

static void
test_redrawn_levels (void)
{
  g_autoptr (McSettings) settings =
      load_records ("'classic/16': (int64 9000, 9, 7, 7, '11acdde9659037c961f2'), "
                    "'classic/17': (9000, 9, 5, 5, '12aa8ceb438915b3c5e4'), "
                    "'classic/18': (9000, 9, 6, 6, '1517066ae4ab575a2fd6'), "
                    "'classic/19': (9000, 9, 6, 6, '3816c9c071e1ffcdc9c0'), "
                    "'classic/20': (9000, 9, 7, 7, '9c27c24c1cf96a60da2d')");
  g_autoptr (McAttemptStore) attempts = mc_attempt_store_new ();
  g_autoptr (McLibrary) library = mc_library_new (settings, attempts);

  for (int id = 16; id <= 20; id++)
    {
      g_autofree char *key = g_strdup_printf ("classic/%d", id);
      const McRecord *figures =
          mc_record_find_figures (settings, mc_library_find_entry (library, key));

      g_assert_nonnull (mc_record_find (settings, key));
      g_assert_true (is_open (library, settings, key));
      g_assert_null (figures);
    }
  g_assert_true (mc_settings_flush (settings, NULL));
}

static void
append_wins (GString *records, const char *pack, int last_id)
{
  for (int id = 1; id <= last_id; id++)
    g_string_append_printf (records, "%s'%s/%d': (int64 9000, 9, 9, 1, '0123456789abcdef0123')",
                            records->len > 0 ? ", " : "", pack, id);
}

static void
test_open_levels (void)
{
  g_autoptr (GString) records = g_string_new (NULL);

  append_wins (records, "classic", 15);
  append_wins (records, "depths", 24);
  append_wins (records, "spectrum", 11);

  g_autoptr (McSettings) settings = load_records (records->str);
  g_autoptr (McAttemptStore) attempts = mc_attempt_store_new ();
  g_autoptr (McLibrary) library = mc_library_new (settings, attempts);

  g_assert_true (is_open (library, settings, "classic/16"));
  g_assert_true (is_open (library, settings, "depths/27"));
  g_assert_true (is_open (library, settings, "spectrum/14"));
  g_assert_false (is_open (library, settings, "classic/17"));
  g_assert_true (mc_settings_flush (settings, NULL));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/old-progress/a-redrawn-level-stays-solved-without-figures",
                   test_redrawn_levels);
  g_test_add_func ("/old-progress/open-levels-stay-open-in-the-new-order", test_open_levels);
  return g_test_run ();
}
