#include "mc-library.h"
#include "mc-pack-offer.h"
#include "mc-pack-test.h"
#include "mc-records.h"

#include <glib/gstdio.h>

static McSettings *settings;
static McAttemptStore *attempts;
static McLibrary *library;

static void
catch_up (void)
{
  mc_library_refresh (library);
  for (guint i = 0; i < mc_library_get_packs (library)->len; i++)
    while (mc_pack_is_loading (mc_library_get_packs (library)->pdata[i]))
      g_main_context_iteration (NULL, TRUE);
}

static void
start (void)
{
  settings = mc_settings_new (NULL);
  mc_settings_load (settings);
  attempts = mc_attempt_store_new ();
  library = mc_library_new (settings, attempts);
  catch_up ();
}

static void
stop (void)
{
  g_clear_object (&library);
  g_assert_true (mc_settings_flush (settings, NULL) && mc_attempt_store_flush (attempts, NULL));
  g_clear_object (&attempts);
  g_clear_object (&settings);
}

static void
make_pack (const char *name, const char *pack_file, int first_width)
{
  write_level (in_packs (name), "a.txt", 1, "A", first_width);
  write_level (in_packs (name), "b.txt", 2, "B", first_width + 1);
  write_in (in_packs (name), "pack.ini", pack_file);
}

static void
rename_pack (const char *from, const char *to)
{
  g_assert_no_errno (g_rename (in_packs (from), in_packs (to)));
}

static void
win (const char *key)
{
  const McLevelEntry *entry = mc_library_find_entry (library, key);

  mc_record_add (settings, key, &(McRecord){ 5, 1, 1, 1, entry->grid_hash }, NULL, NULL);
}

static gboolean
has_figures (const char *key)
{
  const McLevelEntry *entry = mc_library_find_entry (library, key);

  return entry != NULL && mc_record_find_figures (settings, entry) != NULL;
}

static void
test_renamed (void)
{
  make_pack ("ponds", "[Pack]\n", 0);
  start ();
  win ("user/ponds/1");

  const McLevelEntry *second = mc_library_find_entry (library, "user/ponds/2");
  g_autoptr (McAttempt) begun =
      mc_attempt_new (second->level->grid, mc_rules_of_level (second->level));
  mc_attempt_store_put (attempts, second, begun);
  mc_settings_set (settings, "current-level", g_variant_new_string (second->key));
  write_in (in_packs ("ponds"), "pack.ini", "[Pack]\nId=x\n");
  while (mc_pack_get_info (mc_library_find_pack (library, "user/ponds/1"))->id == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (has_figures ("user/ponds/1"));
  stop ();

  rename_pack ("ponds", "lakes");
  make_pack ("ponds", "[Pack]\n", 0);
  start ();

  g_autoptr (McAttempt) resumed =
      mc_attempt_store_get (attempts, mc_library_find_entry (library, "user/lakes/2"));
  g_autofree char *current = g_settings_get_string (mc_settings_values (settings), "current-level");
  g_assert_true (has_figures ("user/lakes/1"));
  g_assert_nonnull (resumed);
  g_assert_cmpstr (current, ==, "user/lakes/2");
  g_assert_null (mc_record_find (settings, "user/ponds/1"));

  win ("user/ponds/2");
  catch_up ();
  g_assert_true (has_figures ("user/ponds/2") && !has_figures ("user/lakes/2"));
  stop ();
}

static void
test_name_taken (void)
{
  make_pack ("a", "Id=x", 0);
  make_pack ("b", "Id=y", 5);
  start ();
  win ("user/a/1");
  win ("user/b/2");
  stop ();

  rename_pack ("a", ".away");
  rename_pack ("b", "a");
  start ();
  g_assert_true (has_figures ("user/a/2"));
  g_assert_null (mc_record_find (settings, "user/a/1"));
  rename_pack (".away", "b");
  catch_up ();
  g_assert_true (has_figures ("user/b/1") && has_figures ("user/a/2"));
  g_assert_null (mc_record_find (settings, "user/b/2"));
  stop ();
}

static void
test_twins (void)
{
  make_pack ("ponds", "Id=x", 0);
  start ();
  win ("user/ponds/1");
  make_pack ("backup", "Id=x", 0);
  catch_up ();
  win ("user/backup/2");
  catch_up ();
  g_assert_true (has_figures ("user/ponds/1") && has_figures ("user/backup/2"));
  rename_pack ("ponds", ".trash");
  catch_up ();
  g_assert_true (has_figures ("user/backup/1") && has_figures ("user/backup/2"));
  stop ();
}

static void
test_updated (void)
{
  write_level (at_home ("ponds"), "1.txt", 1, "A", 0);
  start ();

  g_autoptr (McPackOffer) first = mc_pack_offer_read (at_home ("ponds"), NULL);
  g_autofree char *folder = mc_pack_offer_install (first, NULL);
  catch_up ();
  win ("user/ponds/1");
  write_level (at_home ("ponds"), "1.txt", 1, "Inserted", 1);
  write_level (at_home ("ponds"), "2.txt", 2, "A", 0);

  g_autoptr (McPackOffer) second = mc_pack_offer_read (at_home ("ponds"), NULL);
  g_free (mc_pack_offer_update (second, NULL));
  while (!has_figures ("user/ponds/2"))
    g_main_context_iteration (NULL, TRUE);
  g_assert_null (mc_record_find (settings, "user/ponds/1"));

  write_level (folder, "3.txt", 3, "Seen in the new folder", 2);
  while (mc_library_find_entry (library, "user/ponds/3") == NULL)
    g_main_context_iteration (NULL, TRUE);
  stop ();
}

static void
test_kept_open (void)
{
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();

  make_pack ("../deep", "Order=1;3;2", 0);
  write_level (in_packs ("../deep"), "c.txt", 3, "C", 2);
  start ();

  g_autoptr (McPack) pack = mc_pack_new (in_packs ("../deep"), TRUE);
  mc_record_add (settings, "deep/1", &(McRecord){ 5, 1, 1, 1, "" }, NULL, NULL);
  mc_pack_list_closed_by_order (pack, settings, keys);
  g_assert_cmpuint (keys->len, ==, 1);
  g_assert_cmpstr (keys->pdata[0], ==, "deep/2");

  mc_settings_set (settings, MC_KEPT_OPEN_KEY, g_variant_new_parsed ("@mas ['deep/2']"));
  stop ();
  start ();

  g_autofree gboolean *open = mc_pack_list_open (pack, settings);
  mc_records_reset (settings, NULL, NULL);

  g_autofree gboolean *after_reset = mc_pack_list_open (pack, settings);
  g_assert_true (open[2] && !after_reset[2]);
  stop ();
}

static void
test_number_at_launch (void)
{
  make_pack ("ponds", "Order=9;2;1", 0);
  settings = mc_settings_new (NULL);
  attempts = mc_attempt_store_new ();
  library = mc_library_new (settings, attempts);

  g_autoptr (McLevelEntry) entry = mc_library_load_file (library, in_packs ("ponds/a.txt"));
  g_assert_cmpint (entry->number, ==, 2);
  catch_up ();
  stop ();
}

static void
update_from (const char *path)
{
  g_autoptr (McPackOffer) offer = mc_pack_offer_read (path, NULL);

  g_assert_nonnull (offer->update);
  g_free (mc_pack_offer_update (offer, NULL));
}

static void
test_two_new_ids (void)
{
  write_level (at_home ("ponds"), "a.txt", 1, "A", 0);

  g_autoptr (McPackOffer) first = mc_pack_offer_read (at_home ("ponds"), NULL);
  g_free (mc_pack_offer_install (first, NULL));
  write_in (in_packs ("ponds"), "pack.ini", "[Pack]\nId=from-the-editor\n");
  start ();
  win ("user/ponds/1");
  stop ();

  write_in (at_home ("ponds"), "pack.ini", "[Pack]\nId=from-the-author\n");
  for (int round = 0; round < 2; round++)
    {
      update_from (at_home ("ponds"));
      start ();
      g_assert_true (has_figures ("user/ponds/1"));
      stop ();
    }
}

static void
test_set_aside (void)
{
  make_pack (".incoming-killed/ponds", "Id=x", 0);
  make_pack (".incoming-killed/.new", "Id=x", 5);
  start ();
  g_assert_nonnull (mc_library_find_entry (library, "user/ponds/1"));
  g_assert_false (g_file_test (in_packs (".incoming-killed"), G_FILE_TEST_EXISTS));
  stop ();
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/identity/progress-survives-a-new-id-and-a-new-name", test_renamed);
  g_test_add_func ("/identity/progress-waits-while-another-pack-has-the-name", test_name_taken);
  g_test_add_func ("/identity/two-folders-with-one-id-lose-nothing", test_twins);
  g_test_add_func ("/identity/a-record-follows-its-level-through-an-update", test_updated);
  g_test_add_func ("/identity/what-was-open-by-id-stays-open-until-a-reset", test_kept_open);
  g_test_add_func ("/identity/a-file-opened-at-launch-has-its-number", test_number_at_launch);
  g_test_add_func ("/pack-identity/records-stay-when-user-and-author-each-gave-an-id",
                   test_two_new_ids);
  g_test_add_func ("/pack-identity/a-pack-that-an-update-set-aside-returns-at-the-start",
                   test_set_aside);
  return g_test_run ();
}
