#include "mc-pack-test.h"
#include "mc-zip.h"

#include <glib/gstdio.h>
#include <locale.h>
#include <utime.h>

#define LEVEL                                                                                      \
  "id: 1\nname: Pond\ndifficulty: easy\nmax_mirrors: 1\n█████\n█..△█\n█...█\n█►..█\n█████\n"
#define ENCRYPTED 1
#define DEFLATE64 9
#define NAME_IN_UTF8 0x800

typedef struct
{
  const char *name, *text; /* a level for NULL */
  int flags, method;
  gboolean is_link;
  guint32 claimed_size;
} Entry;

static void
put (GString *zip, guint64 number, int n_bytes)
{
  for (int i = 0; i < n_bytes; i++, number >>= 8)
    g_string_append_c (zip, (char) number);
}

static guint32
checksum (const char *text)
{
  guint32 sum = ~0U;

  for (; *text != '\0'; text++)
    {
      sum ^= (guchar) *text;
      for (int bit = 0; bit < 8; bit++)
        sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320 : 0);
    }
  return ~sum;
}

/* By hand, since no library writes the names and sizes that these tests need. */
static GString *
zip_of (const Entry *entries)
{
  GString *zip = g_string_new (NULL);
  g_autoptr (GString) directory = g_string_new (NULL);
  int n = 0;

  for (const Entry *entry = entries; entry->name != NULL; entry++, n++)
    {
      const char *text = entry->text != NULL ? entry->text : LEVEL;
      g_autoptr (GString) shared = g_string_new (NULL);

      put (shared, 20 | entry->flags << 16, 4);
      put (shared, entry->method, 6);
      put (shared, checksum (text), 4);
      put (shared, strlen (text), 4);
      put (shared, entry->claimed_size > 0 ? entry->claimed_size : strlen (text), 4);
      put (shared, strlen (entry->name), 4);
      g_string_append_len (g_string_append (directory, "PK\1\2\24\3"), shared->str, 26);
      put (directory, 0, 8);
      put (directory, entry->is_link ? 0120777 : 0100644, 2);
      put (directory, zip->len, 4);
      g_string_append (directory, entry->name);
      g_string_append_len (g_string_append (zip, "PK\3\4"), shared->str, 26);
      g_string_append (g_string_append (zip, entry->name), text);
    }

  const gsize start = zip->len;
  g_string_append (g_string_append_len (zip, directory->str, (gssize) directory->len), "PK\5\6");
  put (zip, 0, 4);
  put (zip, (guint64) n << 16 | n, 4);
  put (zip, directory->len, 4);
  put (zip, start, 6);
  return zip;
}

/* Returns: (transfer full): the pack's name and files, or the error. */
static char *
describe (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (McPackFiles) pack = mc_zip_read (path, &error);

  if (pack == NULL)
    return g_strdup (error->message);

  GString *text = g_string_append (g_string_new (pack->name), ":");
  for (guint i = 0; i < pack->levels->len; i++)
    g_string_append_printf (text, " %s", ((McPackMember *) pack->levels->pdata[i])->name);
  return g_string_free (g_string_append (text, pack->pack_file != NULL ? " +ini." : "."), FALSE);
}

static void
write_bytes (const GString *zip)
{
  g_assert_no_errno (g_mkdir_with_parents (g_get_home_dir (), 0700));
  g_unlink (at_home ("Gift (1).ZIP"));
  g_assert_true (g_file_set_contents_full (at_home ("Gift (1).ZIP"), zip->str, (gssize) zip->len,
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void
assert_bytes_give (const GString *zip, const char *expected)
{
  write_bytes (zip);

  g_autofree char *found = describe (at_home ("Gift (1).ZIP"));
  mc_assert_contains (found, expected);
}

static void
assert_gives (const Entry *entries, const char *expected)
{
  g_autoptr (GString) zip = zip_of (entries);

  assert_bytes_give (zip, expected);
}

#define ENTRIES(...) ((const Entry[]){ __VA_ARGS__, { NULL } })

static void
test_finds_the_pack (void)
{
  assert_gives (ENTRIES ({ "10.txt" }, { "./2.TXT" }, { "run.sh" }, { "old/3.txt" }),
                "Gift: 2.TXT 10.txt.");
  assert_gives (ENTRIES ({ "__MACOSX/Ponds/a.txt" }, { "Ponds/._a.txt" }, { "Ponds/a.txt" },
                         { "Ponds/pack.ini", "" }, { ".git/b.txt" }),
                "Ponds: a.txt +ini.");
  assert_gives (ENTRIES ({ "README.txt", "Have fun" }, { "Ponds\\a.txt" }), "Ponds: a.txt.");
  assert_gives (ENTRIES ({ "Ponds/a.txt" }, { "Lakes/a.txt" }), "several packs");
  assert_gives (ENTRIES ({ "photo.png" }, { "pack.ini", "" }), "no level files");
  assert_gives ((const Entry[]){ { NULL } }, "no level files");
}

static void
test_names (void)
{
  g_autofree char *stem = g_strnfill (400, 'n');
  g_autofree char *long_name = g_strconcat (stem, ".txt", NULL);

  assert_gives (ENTRIES ({ "a.txt" }, { "../b.txt" }, { "/c.txt" }, { "x/../../d.txt" },
                         { "..\\e.txt" }, { "f.txt", "a.txt", .is_link = TRUE }, { "g\n.txt" }),
                "Gift: a.txt g_.txt.");
  assert_gives (ENTRIES ({ "Tůně/z\u030c.txt", .flags = NAME_IN_UTF8 }, { "Tůně/č.txt" }),
                "Tůně: č.txt ž.txt.");
  assert_gives (ENTRIES ({ "H\x94hle/\xfd\xa1\x9fka.txt" }), ": říčka.txt.");
  assert_gives (ENTRIES ({ "H\x94hle/\x85.txt" }), "Höhle: à.txt.");
  assert_gives (ENTRIES ({ long_name }), "nnn.txt.");
  assert_gives (ENTRIES ({ "a.txt" }, { "a.txt" }), "Gift: a.txt.");
  assert_gives (ENTRIES ({ "a.txt" }, { "a.txt", "other" }), "two different files called “a.txt”");
}

static void
test_refusals (void)
{
  g_autofree Entry *many = g_new0 (Entry, MC_ZIP_MAX_ENTRIES + 2);
  g_autoptr (GString) zip = zip_of (ENTRIES ({ "a.txt" }, { "b.txt" }));

  assert_gives (ENTRIES ({ "a.txt", .flags = ENCRYPTED }), "encrypted");
  assert_gives (ENTRIES ({ "a.txt" }, { "film.mp4", .claimed_size = 256 << 20 }), "256 MiB");
  for (int i = 0; i < MC_ZIP_MAX_ENTRIES; i++)
    many[i] = i == 0 ? (Entry){ "a.txt" } : (Entry){ "x", "" };
  assert_gives (many, "Gift: a.txt.");
  many[MC_ZIP_MAX_ENTRIES] = many[1];
  assert_gives (many, "20,000 entries");

  zip->str[50] ^= 1;
  assert_bytes_give (zip, "damaged");
  zip->str[50] ^= 1;
  for (gssize length = (gssize) zip->len - 30; length >= 0; length -= 100)
    assert_bytes_give (g_string_truncate (zip, length), "damaged");
  assert_bytes_give (g_string_truncate (zip, 0), "damaged");
}

static GBytes *export(const char *folder)
{
  g_autoptr (GFile) file = g_file_new_for_path (at_home ("download"));

  g_assert_true (mc_zip_write (folder, at_home ("download"), NULL));
  return g_file_load_bytes (file, NULL, NULL, NULL);
}

static void
test_writing (void)
{
  const char *folder = at_home ("Tůně");

  write_level (folder, "říčka.txt", 1, "Brook", 0);
  write_in (folder, "pack.ini", "[Pack]\n");
  write_in (folder, "notes.md", "Private");
  write_in (folder, ".secret.txt", "Private");

  g_autoptr (GBytes) first = export(folder);
  g_autofree char *found = describe (at_home ("download"));
  g_assert_cmpstr (found, ==, "Tůně: říčka.txt +ini.");
  g_assert_true (mc_path_is_zip (at_home ("download")));
  g_assert_false (mc_path_is_zip (at_home ("Tůně/notes.md")));

  g_assert_no_errno (g_utime (at_home ("Tůně/pack.ini"), &(struct utimbuf){ 1000000000, 1 }));
  g_assert_no_errno (g_chmod (at_home ("Tůně/pack.ini"), 0600));
  g_setenv ("TZ", "XXX-13", TRUE);
  tzset ();

  g_autoptr (GBytes) second = export(folder);
  g_assert_true (g_bytes_equal (first, second));

  write_level (folder, "more.txt", 2, "More", 0);
  mc_test_fill_disk (100);
  g_assert_false (mc_zip_write (folder, at_home ("download"), NULL));
  mc_test_fill_disk (-1);

  g_autofree char *kept = describe (at_home ("download"));
  g_assert_cmpstr (kept, ==, found);
}

static void
test_comment (void)
{
  g_autoptr (GString) zip = zip_of (ENTRIES ({ "a.txt" }));
  g_autofree char *comment = g_strnfill (G_MAXUINT16, 'c');

  put (g_string_truncate (zip, zip->len - 2), G_MAXUINT16, 2);
  assert_bytes_give (g_string_append (zip, comment), "Gift: a.txt.");
}

static void
test_flipped_byte (void)
{
  g_autoptr (GString) zip = zip_of (ENTRIES ({ "P/a.txt" }, { "P/b.txt" }, { "P/pack.ini", "" }));

  for (gsize i = 0; i < zip->len; i++)
    {
      zip->str[i] ^= 0x10;
      write_bytes (zip);
      zip->str[i] ^= 0x10;

      g_autofree char *found = describe (at_home ("Gift (1).ZIP"));
      if (!g_str_has_prefix (found, "Cannot read"))
        g_assert_cmpstr (found, ==, "P: a.txt b.txt +ini.");
    }
}

static void
test_understated_size (void)
{
  g_autofree char *spaces = g_strnfill (2 << 20, ' ');

  assert_gives (ENTRIES ({ "a.txt" }, { "b.txt", spaces, .claimed_size = 9 }), "damaged");
}

static void
test_unknown_method (void)
{
  assert_gives (ENTRIES ({ "a.txt", .method = DEFLATE64 }), "Unpack it");
}

static void
test_one_code_page (void)
{
  assert_gives (ENTRIES ({ "Pr\x85vod/a.txt" }, { "Pr\x85vod/\xfd.txt" }), "Průvod: a.txt ř.txt.");
}

static void
test_second_folder (void)
{
  assert_gives (ENTRIES ({ "P/a.txt" }, { "P/pack.ini", "" }, { "P2/a.txt" }), "several packs");
  assert_gives (ENTRIES ({ "P/a.txt" }, { "P/old/a.txt" }, { "docs/a.txt", "Hi" }), "P: a.txt.");
}

static void
test_upper_case (void)
{
  assert_gives (ENTRIES ({ "P/A.TXT" }, { "P/PACK.INI", "" }), "P: A.TXT +ini.");
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_assert_nonnull (setlocale (LC_ALL, "C"));
  g_test_add_func ("/zip/the-pack-is-at-the-top-or-in-one-folder", test_finds_the_pack);
  g_test_add_func ("/zip/any-name-becomes-a-plain-one-or-is-ignored", test_names);
  g_test_add_func ("/zip/says-why-it-is-refused", test_refusals);
  g_test_add_func ("/zip/is-written-whole-and-always-the-same", test_writing);
  g_test_add_func ("/zip/may-end-in-a-long-comment", test_comment);
  g_test_add_func ("/zip/no-flipped-byte-loses-a-file-unnoticed", test_flipped_byte);
  g_test_add_func ("/zip/an-understated-size-is-damage", test_understated_size);
  g_test_add_func ("/zip/an-unknown-compression-is-no-damage", test_unknown_method);
  g_test_add_func ("/zip/all-names-are-in-one-code-page", test_one_code_page);
  g_test_add_func ("/zip/a-second-folder-of-levels-is-not-overlooked", test_second_folder);
  g_test_add_func ("/zip/names-may-be-in-upper-case", test_upper_case);
  return g_test_run ();
}
