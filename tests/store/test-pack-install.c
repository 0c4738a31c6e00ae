#include "mc-pack-folder.h"
#include "mc-pack-offer.h"
#include "mc-pack-test.h"
#include "mc-pack-writer.h"
#include "mc-zip.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/ptrace.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utime.h>

#define SENT at_home ("ponds")
#define INSTALLED in_packs ("ponds")

/* These two stand in for the C library's, and can fail as they do on FAT or over a network. */
static gboolean is_plain_file_system;

int
link (const char *from, const char *to)
{
  errno = EPERM;
  return is_plain_file_system ? -1 : linkat (AT_FDCWD, from, AT_FDCWD, to, 0);
}

int
renameat2 (int oldfd, const char *old, int newfd, const char *new, unsigned flags)
{
  errno = EINVAL;
  return is_plain_file_system ? -1 : (int) syscall (SYS_renameat2, oldfd, old, newfd, new, flags);
}

static void
delete_in (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);

  g_assert_no_errno (g_unlink (path));
}

static void
write_first_version (const char *folder)
{
  write_level (folder, "a.txt", 1, "A", 1);
  write_level (folder, "b.txt", 2, "B", 2);
  write_level (folder, "c.txt", 3, "C", 3);
  write_in (folder, "pack.ini", "[Pack]\nTitle=Ponds\nId=x\nOrder=1;2;3;\nNextId=4\n");
}

static McPackOffer *
offer_of (const char *path)
{
  g_autoptr (GError) error = NULL;
  McPackOffer *offer = mc_pack_offer_read (path, &error);

  g_assert_no_error (error);
  return offer;
}

/* Updates the pack, or installs it if it is new. Returns: (transfer none): its folder. */
static const char *
take (const char *path)
{
  g_autoptr (McPackOffer) offer = offer_of (path);
  g_autoptr (GError) error = NULL;
  g_autofree char *folder = offer->update != NULL ? mc_pack_offer_update (offer, &error)
                                                  : mc_pack_offer_install (offer, &error);

  g_assert_no_error (error);
  return g_intern_string (folder);
}

/* Returns: (transfer none): the title, and the ids and names in play order. */
static const char *
describe (const char *folder)
{
  g_autoptr (McPackOffer) pack = offer_of (folder);
  g_autoptr (GString) text = g_string_append_c (g_string_new (pack->title), ':');

  g_assert_cmpuint (pack->broken->len, ==, 0);
  for (guint i = 0; i < pack->levels->len; i++)
    {
      const McLevel *level = ((McLevelEntry *) pack->levels->pdata[i])->level;

      g_string_append_printf (text, " %d%s", level->id, level->texts[MC_TEXT_NAME]);
    }
  return g_intern_string (text->str);
}

/* @expected has the names of the levels added, revised, removed, kept and contested. */
static void
assert_changes (const char *expected)
{
  g_autoptr (McPackOffer) offer = offer_of (SENT);
  g_autoptr (GString) text = g_string_new (NULL);

  for (int change = 0; change < MC_N_LEVEL_CHANGES; change++)
    {
      for (guint i = 0; i < offer->update->titles[change]->len; i++)
        g_string_append (text, offer->update->titles[change]->pdata[i]);
      g_string_append_c (text, '|');
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
install_first_version (void)
{
  write_first_version (SENT);
  g_assert_cmpstr (take (SENT), ==, INSTALLED);
}

static void
test_untouched (void)
{
  install_first_version ();
  assert_changes ("|||||");
  write_in (INSTALLED, "notes/ideas.md", "Mine");
  delete_in (SENT, "a.txt");
  delete_in (SENT, "b.txt");
  write_level (SENT, "renamed.txt", 2, "B2", 7);
  write_level (SENT, "a.txt", 4, "D", 4);
  write_level (SENT, "c.txt", 3, "C", 3);
  write_in (SENT, "pack.ini", "[Pack]\nTitle=Lakes\nId=X\nOrder=3;4;2;\n");
  g_assert_true (mc_zip_write (SENT, at_home ("sent.zip"), NULL));
  g_assert_cmpstr (take (at_home ("sent.zip")), ==, INSTALLED);
  g_assert_cmpstr (describe (INSTALLED), ==, "Lakes: 3C 4D 2B2");
  g_assert_true (g_file_test (in_packs ("ponds/renamed.txt"), G_FILE_TEST_EXISTS));
  g_assert_true (g_file_test (in_packs ("ponds/notes/ideas.md"), G_FILE_TEST_EXISTS));
  assert_changes ("|||||");
}

static void
test_changed_by_user (void)
{
  install_first_version ();
  write_level (INSTALLED, "a.txt", 1, "MyA", 11);
  delete_in (INSTALLED, "b.txt");
  write_level (INSTALLED, "my-b.txt", 2, "MyB", 12);
  write_level (INSTALLED, "c.txt", 3, "MyC", 13);
  write_level (SENT, "b.txt", 2, "B2", 7);
  delete_in (SENT, "c.txt");
  assert_changes ("|||MyAMyC|MyB|");
  for (int round = 0; round < 2; round++)
    g_assert_cmpstr (describe (take (SENT)), ==, "Ponds: 1MyA 2MyB 3MyC");
}

static void
test_clashes (void)
{
  install_first_version ();
  write_level (INSTALLED, "d.txt", 4, "Mine", 14);
  write_in (INSTALLED, "pack.ini", "[Pack]\nTitle=Mine\nId=x\nOrder=1;4;2;3;\nNextId=5\n");
  write_level (SENT, "d.txt", 4, "D", 4);
  write_in (SENT, "pack.ini",
            "[Pack]\nTitle=Ponds\nAuthor=Ann\nId=x\nOrder=1;2;4;3;\nNextId=5\n"
            "[Chapter 1]\nTitle=Deep\nFirst=4\n");
  assert_changes ("D|||Mine||");
  g_assert_cmpstr (describe (take (SENT)), ==, "Mine: 1A 5Mine 2B 4D 3C");

  g_autoptr (McPackInfo) info = mc_pack_info_load (INSTALLED, NULL);
  g_assert_cmpstr (info->author, ==, "Ann");
  g_assert_cmpint (info->next_id, ==, 6);
  g_assert_cmpuint (info->chapters->len, ==, 1);

  write_level (SENT, "d.txt", 4, "D2", 8);
  g_assert_cmpstr (describe (take (SENT)), ==, "Mine: 1A 5Mine 2B 4D2 3C");
}

static void
test_reordered_by_user (void)
{
  install_first_version ();
  write_in (INSTALLED, "pack.ini", "[Pack]\nTitle=Ponds\nId=x\nOrder=3;1;2;\nNextId=4\n");
  write_level (SENT, "d.txt", 4, "D", 4);
  write_in (SENT, "pack.ini", "[Pack]\nTitle=Lakes\nId=x\nOrder=1;4;2;3;\nNextId=5\n");
  g_assert_cmpstr (describe (take (SENT)), ==, "Lakes: 3C 1A 4D 2B");
}

static void
test_renumbered (void)
{
  write_level (SENT, "1.txt", 1, "A", 1);
  write_level (SENT, "2.txt", 2, "B", 2);
  take (SENT);
  write_level (INSTALLED, "2.txt", 2, "MyB", 12);
  write_level (SENT, "2.txt", 2, "New", 4);
  write_level (SENT, "3.txt", 3, "B", 2);
  g_assert_cmpstr (describe (take (SENT)), ==, "ponds: 1A 2New 3MyB");
  assert_changes ("|||MyB||");
}

static void
date_back (const char *name, int seconds)
{
  const time_t then = time (NULL) - seconds;

  g_assert_no_errno (g_utime (in_packs (name), &(struct utimbuf){ then, then }));
}

static void
test_without_receipt (void)
{
  write_first_version (INSTALLED);
  date_back ("ponds/a.txt", 900);
  date_back ("ponds/b.txt", 900);
  date_back ("ponds/pack.ini", 900);
  write_level (INSTALLED, "c.txt", 3, "MyC", 13);
  write_first_version (SENT);
  write_level (SENT, "a.txt", 1, "A2", 7);
  g_assert_cmpstr (describe (take (SENT)), ==, "Ponds: 1A2 2B 3MyC");
  g_assert_cmpstr (describe (in_packs ("ponds/Before the Update")), ==, "Before the Update: 1A");
}

static void
test_designers_folder (void)
{
  write_first_version (SENT);
  write_first_version (INSTALLED);
  write_level (INSTALLED, "a.txt", 1, "Newer", 7);
  date_back ("ponds/b.txt", 900);
  date_back ("ponds/c.txt", 600);

  g_autoptr (McPackOffer) offer = offer_of (SENT);
  g_assert_true (mc_pack_offer_is_doubtful (offer));
  g_free (mc_pack_offer_update (offer, NULL));
  g_assert_cmpstr (describe (INSTALLED), ==, "Ponds: 1Newer 2B 3C");

  delete_in (INSTALLED, MC_RECEIPT_FILE);

  g_autofree char *copy = mc_pack_offer_install (offer, NULL);
  write_level (SENT, "b.txt", 2, "B2", 8);
  g_assert_cmpstr (take (SENT), ==, copy);
  g_assert_cmpstr (describe (INSTALLED), ==, "Ponds: 1Newer 2B 3C");
}

static void
test_identity (void)
{
  write_level (SENT, "a.txt", 1, "A", 1);
  write_first_version (INSTALLED);
  g_assert_cmpstr (take (SENT), ==, in_packs ("ponds-2"));
  write_in (in_packs ("ponds-2"), "pack.ini", "[Pack]\nId=from-the-editor\n");
  g_assert_cmpstr (take (SENT), ==, in_packs ("ponds-2"));
  write_in (SENT, "pack.ini", "Id=y");
  g_assert_cmpstr (take (SENT), ==, in_packs ("ponds-2"));
  g_assert_no_errno (g_rename (SENT, at_home ("other")));
  g_assert_cmpstr (take (g_get_home_dir ()), ==, in_packs ("ponds-2"));
  write_in (at_home ("other"), "pack.ini", "Id=z");
  g_assert_cmpstr (take (at_home ("other")), ==, in_packs ("other"));
}

static void
test_my_levels (void)
{
  write_level (at_home ("my-levels"), "a.txt", 1, "Theirs", 1);
  g_assert_cmpstr (describe (take (at_home ("my-levels"))), ==, "Received Levels: 1Theirs");
  g_assert_false (g_file_test (in_packs ("my-levels"), G_FILE_TEST_EXISTS));

  write_first_version (in_packs ("my-levels"));
  write_first_version (at_home ("my-levels"));
  g_assert_cmpstr (take (at_home ("my-levels")), ==, in_packs ("Received Levels"));
}

static void
test_stored_receipt (void)
{
  g_autofree char *path =
      g_test_build_filename (G_TEST_DIST, "store", "version-1", "installed.json", NULL);
  g_autofree char *sample = mc_test_read (path);
  g_autoptr (GError) error = NULL;

  write_first_version (SENT);
  write_first_version (INSTALLED);
  write_in (INSTALLED, MC_RECEIPT_FILE, sample);
  write_level (INSTALLED, "a.txt", 1, "MyA", 11);
  write_level (SENT, "b.txt", 2, "B2", 7);
  assert_changes ("|B2||MyA||");

  write_in (INSTALLED, MC_RECEIPT_FILE, "{\"version\": 2}");
  g_assert_null (mc_pack_offer_read (SENT, &error));
  mc_assert_contains (error->message, "newer version");
  g_free (mc_test_take_troubles ());
}

static int
count_entries (const char *folder)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, NULL);
  int n = 0;

  while (entries != NULL && g_dir_read_name (entries) != NULL)
    n++;
  return n;
}

static void
write_second_version (void)
{
  write_level (SENT, "a.txt", 1, "A2", 7);
  write_level (SENT, "d.txt", 4, "D", 40);
  delete_in (SENT, "b.txt");
  write_in (SENT, "pack.ini", "[Pack]\nTitle=Lakes\nId=x\nOrder=4;1;3;\n");
}

static void
test_full_disk (void)
{
  install_first_version ();
  write_second_version ();

  g_autoptr (McPackOffer) offer = offer_of (SENT);
  g_autoptr (GError) first = NULL, second = NULL;
  mc_test_fill_disk (300);
  g_assert_null (mc_pack_offer_update (offer, &first));
  g_assert_null (mc_pack_offer_install (offer, &second));
  mc_test_fill_disk (-1);
  mc_assert_contains (first->message, "ponds/d.txt");
  g_assert_nonnull (second);
  g_assert_cmpstr (describe (INSTALLED), ==, "Ponds: 1A 2B 3C");
  g_assert_cmpint (count_entries (in_packs (NULL)), ==, 1);
}

/* A child takes @offer, and is killed after @n_calls system calls. Returns: whether it was. */
static gboolean
kill_while_taking (const McPackOffer *offer, int n_calls)
{
  const pid_t child = fork ();
  int status = 0;

  if (child == 0)
    {
      if (ptrace (PTRACE_TRACEME, 0, NULL, NULL) == 0 && raise (SIGSTOP) == 0)
        g_free (
            (offer->update != NULL ? mc_pack_offer_update : mc_pack_offer_install) (offer, NULL));
      _exit (0);
    }
  for (int stops = 0; waitpid (child, &status, 0) == child && WIFSTOPPED (status); stops++)
    if (stops < 2 * n_calls)
      ptrace (PTRACE_SYSCALL, child, NULL, NULL);
    else
      kill (child, SIGKILL);
  return WIFSIGNALED (status);
}

static void
assert_whole_after_any_kill (const char *old, const char *new)
{
  g_autoptr (McPackOffer) offer = offer_of (SENT);
  gboolean is_killed = TRUE;
  int n_old = 0;

  for (int n_calls = 0; is_killed; n_calls++)
    {
      is_killed = kill_while_taking (offer, n_calls);
      if (is_plain_file_system)
        mc_pack_writer_recover ();

      g_auto (GStrv) packs = mc_user_pack_folders ();
      const char *found = *packs != NULL ? describe (*packs) : "";
      g_assert_cmpuint (g_strv_length (packs), <=, 1);
      if (!g_str_equal (found, old))
        {
          g_assert_cmpstr (found, ==, new);
          break;
        }
      n_old++;
    }
  g_assert_cmpint (n_old, >, 10);
  g_assert_cmpstr (describe (take (SENT)), ==, new);
  g_assert_cmpint (count_entries (in_packs (NULL)), ==, 1);
}

static void
test_kills (void)
{
  write_first_version (SENT);
  assert_whole_after_any_kill ("", "Ponds: 1A 2B 3C");
  write_second_version ();
  assert_whole_after_any_kill ("Ponds: 1A 2B 3C", "Lakes: 4D 1A2 3C");
}

static void
test_plain_file_system (void)
{
  is_plain_file_system = TRUE;
  install_first_version ();
  write_in (INSTALLED, "notes/ideas.md", "Mine");
  write_level (INSTALLED, "c.txt", 3, "MyC", 13);
  write_second_version ();
  assert_whole_after_any_kill ("Ponds: 1A 2B 3MyC", "Lakes: 4D 1A2 3MyC");
  is_plain_file_system = FALSE;

  g_autofree char *notes = mc_test_read (in_packs ("ponds/notes/ideas.md"));
  g_assert_cmpstr (notes, ==, "Mine");
}

static void
test_called_my_levels (void)
{
  write_level (at_home ("My Levels"), "a.txt", 1, "A", 1);
  g_assert_cmpstr (take (at_home ("My Levels")), ==, in_packs ("Received Levels"));

  write_level (SENT, "a.txt", 1, "B", 2);
  write_in (SENT, "pack.ini", "Title=My Levels");
  g_assert_cmpstr (describe (SENT), ==, "Received Levels: 1B");

  g_autofree char *title = mc_pack_folder_title (take (SENT));
  g_assert_cmpstr (title, ==, "Received Levels");
}

static void
test_readme (void)
{
  write_level (SENT, "readme-first.txt", 1, "A", 1);
  write_in (SENT, "README.txt", "Have fun!");
  write_in (SENT, "Licence.TXT", "Do as you like.");
  write_in (g_get_home_dir (), "Read me.txt", "The levels are in the folder.");
  g_assert_cmpstr (describe (g_get_home_dir ()), ==, "ponds: 1A");
  g_assert_cmpstr (take (SENT), ==, INSTALLED);
  g_assert_false (g_file_test (in_packs ("ponds/README.txt"), G_FILE_TEST_EXISTS));

  g_autoptr (GError) error = NULL;
  delete_in (SENT, "readme-first.txt");
  g_assert_true (mc_zip_write (SENT, at_home ("sent.zip"), NULL));
  g_assert_null (mc_pack_offer_read (at_home ("sent.zip"), &error));
  mc_assert_contains (error->message, "no level files");
}

static void
test_decomposed_name (void)
{
  write_level (in_packs ("r\u030ceka"), "a.txt", 1, "A", 1);
  write_level (at_home ("řeka"), "a.txt", 1, "A", 1);
  g_assert_cmpstr (take (at_home ("řeka")), ==, in_packs ("r\u030ceka"));
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/install/an-untouched-pack-becomes-the-new-version", test_untouched);
  g_test_add_func ("/install/levels-that-the-user-changed-stay", test_changed_by_user);
  g_test_add_func ("/install/an-added-level-gives-way-with-its-id-and-stays", test_clashes);
  g_test_add_func ("/install/the-users-order-takes-in-new-levels", test_reordered_by_user);
  g_test_add_func ("/install/a-changed-level-follows-a-new-numbering", test_renumbered);
  g_test_add_func ("/install/a-pack-without-a-receipt-loses-nothing", test_without_receipt);
  g_test_add_func ("/install/the-designers-own-folder-keeps-its-work", test_designers_folder);
  g_test_add_func ("/install/a-pack-is-known-by-its-id-or-else-its-name", test_identity);
  g_test_add_func ("/install/nothing-becomes-my-levels", test_my_levels);
  g_test_add_func ("/install/a-receipt-of-version-1-is-read", test_stored_receipt);
  g_test_add_func ("/install/a-full-disk-leaves-the-old-pack-and-no-litter", test_full_disk);
  g_test_add_func ("/install/a-kill-at-any-system-call-leaves-a-whole-pack", test_kills);
  g_test_add_func ("/install/an-update-needs-neither-links-nor-an-exchange",
                   test_plain_file_system);
  g_test_add_func ("/install/no-received-pack-is-called-my-levels", test_called_my_levels);
  g_test_add_func ("/install/a-readme-is-no-broken-level", test_readme);
  g_test_add_func ("/install/a-name-is-the-same-however-its-accents-are-stored",
                   test_decomposed_name);
  return g_test_run ();
}
