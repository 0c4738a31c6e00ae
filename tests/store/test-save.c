#include "mc-lock.h"
#include "mc-paths.h"
#include "mc-save-json.h"
#include "mc-test.h"

#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static char *
in_home (const char *name)
{
  return g_build_filename (g_get_home_dir (), name, NULL);
}

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = mc_test_read (path);

  g_assert_cmpstr (text, ==, expected);
}

static gboolean
read_count (JsonObject *object, gpointer count)
{
  return mc_json_get_int (object, "count", 0, 9, count);
}

static void
test_damaged_json (void)
{
  g_autofree char *deep = g_strnfill (200000, '[');
  g_autofree char *nested = g_strconcat ("{\"version\": 1, \"a\": ", deep, NULL);
  g_autofree char *disguised = g_strconcat ("{'\"': ", deep, NULL);
  const char *const cases[] = { "",
                                "{\"version\": 1, \"cou",
                                "[1]",
                                "{\"count\": 1}",
                                "{\"version\": \"1\"}",
                                "{\"version\": 1, \"count\": \"1\"}",
                                "{\"version\": 1, \"count\": 10}",
                                "{\"version\": 1, \"count\": null}",
                                "{\"version\": 1, \"count\": 1}{\"version\": 1, \"count\": 2}",
                                nested,
                                disguised };
  g_autofree char *path = in_home ("a.json");

  for (int i = 0; i < (int) G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *aside = i == 0 ? g_strconcat (path, ".damaged", NULL)
                                      : g_strdup_printf ("%s.damaged-%d", path, i + 1);
      g_autoptr (GError) error = NULL;
      gint64 count = 0;

      mc_test_write (path, cases[i]);
      g_assert_false (mc_save_read_json (path, 1, read_count, &count, &error));
      g_assert_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_DAMAGED);
      assert_holds (aside, cases[i]);
    }
}

static void
test_newer_json (void)
{
  g_autofree char *path = in_home ("a.json");
  g_autoptr (JsonObject) object = json_object_new ();
  g_autoptr (GError) error = NULL;

  g_assert_true (mc_save_write_json (path, 2, object, NULL));
  g_assert_false (mc_save_delete_json (path, 1, NULL));
  g_assert_false (mc_save_write_json (path, 1, object, &error));
  g_assert_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_NEWER);
  assert_holds (path, "{\"version\":2}");
}

static void
test_failed_write (void)
{
  g_autofree char *path = in_home ("level.txt");
  g_autoptr (GError) full = NULL;
  g_autoptr (GError) denied = NULL;

  mc_test_write (path, "old");
  mc_test_fill_disk (4);
  mc_save_text (path, "new and longer", -1, &full);
  mc_test_fill_disk (-1);
  mc_test_protect_home (TRUE);
  mc_save_text (path, "new", -1, &denied);
  mc_test_protect_home (FALSE);
  mc_assert_contains (full->message, "level.txt”: File too large");
  mc_assert_contains (denied->message, "level.txt”: Permission denied");
  assert_holds (path, "old");
}

static void
test_links_and_modes (void)
{
  g_autofree char *path = in_home ("level.txt");
  g_autofree char *link = in_home ("link.txt");
  struct stat status;

  mc_test_write (path, "old");
  g_assert_no_errno (symlink (path, link));
  g_assert_true (mc_save_text (link, "new", -1, NULL));
  assert_holds (path, "new");
  g_assert_no_errno (stat (path, &status));
  g_assert_cmpint (status.st_mode & 0777, ==, 0600);
}

static int
mode_of (const char *path)
{
  struct stat status;

  g_assert_no_errno (stat (path, &status));
  return (int) status.st_mode & 0777;
}

static void
test_group_and_dangling_link (void)
{
  g_autofree char *path = in_home ("level.txt");
  g_autofree char *link = in_home ("link.txt");

  g_assert_true (mc_save_make_folder_for (link, NULL));
  g_assert_no_errno (symlink ("level.txt", link));
  g_assert_true (mc_save_text (link, "first", -1, NULL));
  g_assert_no_errno (chmod (path, 0666));
  g_assert_true (mc_save_text (link, "second", -1, NULL));
  assert_holds (path, "second");
  g_assert_cmpint (mode_of (path), ==, 0666);
}

static void
test_private_folders (void)
{
  g_autofree char *path = mc_path (MC_FOLDER_ATTEMPTS, "a.json");
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_true (mc_save_text (path, "", -1, NULL));
  g_assert_cmpint (mode_of (folder), ==, 0700);
  g_assert_cmpint (mode_of (g_get_user_state_dir ()), ==, 0700);
}

static pid_t
start_writer (const char *path, char letter)
{
  const pid_t child = fork ();
  char text[5000];

  memset (text, letter, sizeof text);
  while (child == 0)
    if (!mc_save_text (path, text, sizeof text, NULL))
      _exit (1);
  return child;
}

static void
test_kills (void)
{
  g_autofree char *path = in_home ("a.txt"), *other = in_home ("b.txt");
  g_autofree char *expected = g_strnfill (5000, 'a');

  mc_test_write (path, expected);
  for (int round = 0; round < 20; round++)
    {
      const pid_t writers[] = { start_writer (path, 'a'), start_writer (other, 'b') };
      int status = 0;

      g_usleep (g_test_rand_int_range (0, 5000));
      for (int i = 0; i < 2; i++)
        {
          kill (writers[i], SIGKILL);
          waitpid (writers[i], &status, 0);
          g_assert_true (WIFSIGNALED (status));
        }
      assert_holds (path, expected);
    }
  g_assert_true (mc_save_text (other, "", -1, NULL));

  g_autoptr (GDir) files = g_dir_open (g_get_home_dir (), 0, NULL);
  for (const char *name = NULL; (name = g_dir_read_name (files)) != NULL;)
    g_assert_true (g_str_has_suffix (name, ".txt"));
}

static void
test_lock (void)
{
  g_autofree char *path = in_home ("lock");
  g_autoptr (McLock) lock = mc_lock_take (path, FALSE, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_null (mc_lock_take (path, FALSE, &error));
  g_assert_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_BUSY);
  mc_lock_free (lock);
  lock = mc_lock_take (path, FALSE, NULL);
  g_assert_nonnull (lock);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/save/damaged-json-is-set-aside-whole", test_damaged_json);
  g_test_add_func ("/save/newer-json-is-neither-replaced-nor-deleted", test_newer_json);
  g_test_add_func ("/save/a-failed-write-keeps-the-old-file-and-says-why", test_failed_write);
  g_test_add_func ("/save/keeps-links-and-modes", test_links_and_modes);
  g_test_add_func ("/save/a-lock-has-one-holder", test_lock);
  g_test_add_func ("/save/keeps-group-write-and-follows-a-link-to-nothing",
                   test_group_and_dangling_link);
  g_test_add_func ("/save/makes-private-folders", test_private_folders);
  g_test_add_func ("/save/the-next-write-clears-up-after-kills", test_kills);
  return g_test_run ();
}
