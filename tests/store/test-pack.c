#include "mc-library.h"
#include "mc-pack-offer.h"
#include "mc-paths.h"
#include "mc-records.h"
#include "mc-test.h"
#include "mc-user-packs.h"
#include <unistd.h>

static void
write_level (const char *folder, const char *file_name, int id, const char *name)
{
  g_autofree char *path = g_build_filename (folder, file_name, NULL);
  g_autofree char *text = g_strdup_printf ("id: %d\nname: %s\ndifficulty: easy\nmax_mirrors: 1\n"
                                           "█████\n█..△█\n█...█\n█►..█\n█████\n",
                                           id, name);

  mc_test_write (path, text);
}

static const McLevelEntry *
entry_at (McPack *pack, int index)
{
  return g_ptr_array_index (mc_pack_get_entries (pack), index);
}

static void
wait_until_read (McPack *pack)
{
  while (mc_pack_is_loading (pack))
    g_main_context_iteration (NULL, TRUE);
}

static void
test_order_and_broken_files (void)
{
  g_autofree char *folder = mc_path (MC_FOLDER_USER_PACKS, "caf\xe9");

  write_level (folder, "a.txt", 10, "Ten");
  write_level (folder, "b.TXT", 2, "Two");
  write_level (folder, "c.txt", 0, "Broken");
  write_level (folder, "d.txt", 2, "Repeated");
  write_level (folder, "e.md", 3, "No level");

  g_autoptr (McPack) pack = mc_pack_new (folder, FALSE);
  wait_until_read (pack);
  g_assert_cmpuint (mc_pack_get_entries (pack)->len, ==, 4);
  g_assert_cmpstr (entry_at (pack, 0)->key, ==, "user/caf%E9/2");
  g_assert_cmpint (entry_at (pack, 1)->level->id, ==, 10);
  mc_assert_contains (entry_at (pack, 2)->problem, "Line 1");
  mc_assert_contains (entry_at (pack, 3)->problem, "b.TXT");
  g_assert_cmpint (mc_pack_folder_next_id (folder), ==, 11);
}

static void
test_copies (void)
{
  static const char *const copies[] = { "hall (conflicted copy).txt",
                                        "hall (1).txt",
                                        "hall - Copy.txt",
                                        "hall-LAPTOP.txt",
                                        "hall 2.txt",
                                        "hall.sync-conflict-20270102-101112-ABCDEFG.txt",
                                        "Copy of hall.txt" };
  g_autofree char *folder = mc_user_pack_default ();
  g_autofree char *link = g_build_filename (folder, "link.txt", NULL);

  write_level (folder, "hall.txt", 2, "Original");
  for (gsize i = 0; i < G_N_ELEMENTS (copies); i++)
    write_level (folder, copies[i], 2, "Copy");
  g_assert_no_errno (symlink ("hall.txt", link));

  g_autoptr (McPack) pack = mc_pack_new (folder, FALSE);
  wait_until_read (pack);
  g_assert_cmpstr (entry_at (pack, 0)->level->texts[MC_TEXT_NAME], ==, "Original");
  g_assert_cmpuint (mc_pack_get_entries (pack)->len, ==, 1 + G_N_ELEMENTS (copies));
}

static void
test_order_of_packs (void)
{
  static const char *const titles[] = { "apple", "Čáp", "Pack 9", "pack 10", "Zebra" };

  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *name = g_strdup_printf ("%zu/pack.ini", 9 - i);
      g_autofree char *path = mc_path (MC_FOLDER_USER_PACKS, name);
      g_autofree char *text = g_strconcat ("[Pack]\nTitle=", titles[i], NULL);

      mc_test_write (path, text);
    }

  g_auto (GStrv) folders = mc_user_pack_folders ();
  for (gsize i = 0; i < G_N_ELEMENTS (titles); i++)
    {
      g_autofree char *title = mc_pack_folder_title (folders[i]);

      g_assert_cmpstr (title, ==, titles[i]);
    }
}

static void
test_changed_file (void)
{
  g_autofree char *folder = mc_user_pack_default ();

  write_level (folder, "a.txt", 1, "Same");
  write_level (folder, "b.txt", 2, "Old");

  g_autoptr (McPack) pack = mc_pack_new (folder, FALSE);
  wait_until_read (pack);

  g_autoptr (McLevel) unchanged = mc_level_ref (entry_at (pack, 0)->level);
  write_level (folder, "b.txt", 2, "Newer");
  while (entry_at (pack, 1)->level == NULL
         || !g_str_equal (entry_at (pack, 1)->level->texts[MC_TEXT_NAME], "Newer"))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (entry_at (pack, 0)->level == unchanged);
}

static void
assert_open (McPack *pack, McSettings *settings, const char *expected)
{
  g_autofree gboolean *open = mc_pack_list_open (pack, settings);

  for (int i = 0; expected[i] != '\0'; i++)
    g_assert_cmpint (open[i] ? 'o' : '-', ==, expected[i]);
}

static void
win (McSettings *settings, const char *key)
{
  mc_record_add (settings, key, &(McRecord){ 1, 1, 1, 1, "" }, NULL, NULL);
}

static void
test_unlocking (void)
{
  g_autofree char *folder = g_build_filename (g_get_home_dir (), "deep", NULL);
  g_autofree char *ini = g_build_filename (folder, "pack.ini", NULL);
  g_autoptr (McSettings) settings = mc_settings_new (NULL);

  mc_test_write (ini, "[Pack]\nOpensAfter=classic/5\nOpenAhead=3\n");
  for (int id = 1; id <= 6; id++)
    {
      g_autofree char *name = g_strdup_printf ("%d.txt", id);

      write_level (folder, name, id, "Level");
    }

  g_autoptr (McPack) pack = mc_pack_new (folder, TRUE);
  assert_open (pack, settings, "------");
  win (settings, "classic/5");
  assert_open (pack, settings, "ooo---");
  win (settings, "deep/2");
  assert_open (pack, settings, "oooo--");
  g_assert_cmpstr (mc_pack_next (pack, settings, "deep/2")->key, ==, "deep/3");
  g_assert_cmpstr (mc_pack_next (pack, settings, "deep/6")->key, ==, "deep/1");
  mc_settings_set (settings, "open-all-levels", g_variant_new_boolean (TRUE));
  assert_open (pack, settings, "oooooo");
}

static void
test_reordered (void)
{
  g_autofree char *folder = mc_path (MC_FOLDER_USER_PACKS, "ponds");
  g_autofree char *ini = g_build_filename (folder, "pack.ini", NULL);
  g_autoptr (McSettings) settings = mc_settings_new (NULL);
  g_autoptr (McAttemptStore) attempts = mc_attempt_store_new ();

  mc_test_write (ini, "[Pack]\nUnlockInOrder=true\nOpensAfter=classic/5\n");
  for (int id = 1; id <= 6; id++)
    {
      g_autofree char *name = g_strdup_printf ("%d.txt", id);

      write_level (folder, name, id, "Level");
    }

  g_autoptr (McPack) pack = mc_pack_new (folder, FALSE);
  mc_pack_set_attempts (pack, attempts);
  wait_until_read (pack);
  assert_open (pack, settings, "o-----");
  win (settings, "user/ponds/1");

  g_autoptr (McAttempt) attempt = mc_attempt_new (entry_at (pack, 1)->level->grid,
                                                  mc_rules_of_level (entry_at (pack, 1)->level));
  mc_attempt_store_put (attempts, entry_at (pack, 1), attempt);
  mc_test_write (ini, "[Pack]\nUnlockInOrder=true\nOrder=6;5;2;4;3;1\n[Chapter]\nFirst=4\n");
  while (entry_at (pack, 0)->level->id != 6)
    g_main_context_iteration (NULL, TRUE);
  assert_open (pack, settings, "o-o--o");
  g_assert_cmpint (g_array_index (mc_pack_get_chapters (pack), McChapter, 0).first, ==, 3);

  g_autofree char *title = mc_level_entry_title (entry_at (pack, 2));
  g_assert_cmpstr (title, ==, "3 · Level");
}

static void
test_opens_after_solved (void)
{
  g_autofree char *folder = g_build_filename (g_get_home_dir (), "next", NULL);
  g_autofree char *ini = g_build_filename (folder, "pack.ini", NULL);
  g_autoptr (McSettings) settings = mc_settings_new (NULL);
  const char *awaited = NULL;

  mc_test_write (ini, "[Pack]\nOpensAfterSolved=depths:2\n");
  write_level (folder, "a.txt", 1, "Level");

  g_autoptr (McPack) pack = mc_pack_new (folder, TRUE);
  win (settings, "classic/1");
  win (settings, "depths/7");
  mc_record_add (settings, "depths/7", &(McRecord){ 1, 1, 1, 1, "redrawn" }, NULL, NULL);
  assert_open (pack, settings, "-");
  g_assert_cmpint (mc_pack_waits_for_wins (pack, settings, &awaited), ==, 1);
  win (settings, "depths/3");
  assert_open (pack, settings, "o");
  g_assert_true (mc_pack_is_opened_by (pack, settings, "depths/3"));
  win (settings, "depths/4");
  g_assert_false (mc_pack_is_opened_by (pack, settings, "depths/4"));
}

static void
test_titles (void)
{
  g_autofree char *first = mc_user_pack_create ("../Má <b>sada</b>", NULL);
  g_autofree char *second = mc_user_pack_create ("../Má <b>sada</b>", NULL);
  g_autofree char *expected = mc_path (MC_FOLDER_USER_PACKS, "ma-b-sada-b");
  g_autofree char *title = mc_pack_folder_title (second);
  g_autofree char *ini = g_build_filename (first, "pack.ini", NULL);

  g_assert_cmpstr (first, ==, expected);
  g_assert_cmpstr (first, !=, second);
  g_assert_cmpstr (title, ==, "../Má <b>sada</b>");

  mc_test_write (ini, "\uFEFF[pack]\r\ntitle = Typed \r\n");
  g_autofree char *typed = mc_pack_folder_title (first);
  g_assert_cmpstr (typed, ==, "Typed");
}

static void
test_install (void)
{
  g_autofree char *source = g_build_filename (g_get_home_dir (), "classic", NULL);
  g_autoptr (McSettings) settings = mc_settings_new (NULL);
  g_autoptr (McAttemptStore) attempts = mc_attempt_store_new ();
  g_autoptr (McLibrary) library = mc_library_new (settings, attempts);

  write_level (source, "a.txt", 1, "Gift");

  g_autoptr (McPackOffer) offer = mc_pack_offer_read (source, NULL);
  g_autofree char *folder = mc_pack_offer_install (offer, NULL);
  while (mc_library_find_entry (library, "user/classic/1") == NULL)
    g_main_context_iteration (NULL, TRUE);
  wait_until_read (mc_library_find_folder (library, folder));
  g_assert_cmpstr (mc_library_find_entry (library, "classic/1")->level->texts[MC_TEXT_NAME], ==,
                   "First Steps");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/pack/is-ordered-by-id-and-lists-broken-files", test_order_and_broken_files);
  g_test_add_func ("/pack/reads-again-only-what-changed", test_changed_file);
  g_test_add_func ("/pack/opens-levels-as-others-are-won", test_unlocking);
  g_test_add_func ("/pack/a-title-stays-text", test_titles);
  g_test_add_func ("/pack/an-installed-pack-never-shadows-a-shipped-one", test_install);
  g_test_add_func ("/pack/an-original-keeps-its-id-among-copies", test_copies);
  g_test_add_func ("/pack/packs-are-sorted-by-title", test_order_of_packs);
  g_test_add_func ("/pack/opens-after-enough-wins-in-another", test_opens_after_solved);
  g_test_add_func ("/pack/a-new-order-keeps-solved-and-begun-levels-open", test_reordered);
  return g_test_run ();
}
