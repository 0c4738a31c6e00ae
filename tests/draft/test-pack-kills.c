/* Kills each edit of a pack before every step that the disk would see. */
#include "mc-ponds-test.h"

#include "mc-level-files.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

static int steps_left = -1;

static void
take_step (void)
{
  if (steps_left-- == 0)
    kill (getpid (), SIGKILL);
}

/* These stand in for the C library's, in GIO too. */
/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name) */
int
rename (const char *from, const char *to)
{
  take_step ();
  return renameat (AT_FDCWD, from, AT_FDCWD, to);
}

int
unlink (const char *path)
{
  take_step ();
  return unlinkat (AT_FDCWD, path, 0);
}

/* A kill loses nothing that has been written, so there is no need to wait for the disk. */
int
fsync (int file)
{
  take_step ();
  return 0;
}

ssize_t
write (int file, const void *bytes, size_t length)
{
  take_step ();
  return syscall (SYS_write, file, bytes, MIN (length, 64));
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */

static void
empty_folder (const char *folder)
{
  g_auto (GStrv) paths = mc_pack_folder_list_all (folder, NULL);

  for (int i = 0; paths != NULL && paths[i] != NULL; i++)
    g_assert_no_errno (unlink (paths[i]));
}

static gboolean
is_killed (void (*edit) (McPackDraft *pack), int n_steps)
{
  g_autoptr (McPackDraft) pack = make_ponds (PONDS_INI);
  const pid_t child = fork ();
  int status = 0;

  if (child == 0)
    {
      steps_left = n_steps;
      edit (pack);
      _exit (0);
    }
  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (status == 0 || WTERMSIG (status) == SIGKILL);
  return status != 0;
}

/* @after is the outline that @edit leaves, and @between the only other one besides the first. */
static void
check_kills (void (*edit) (McPackDraft *pack), const char *between, const char *after)
{
  g_autofree char *other_pack = mc_user_pack_default ();
  int n_steps = 0;

  for (; is_killed (edit, n_steps); n_steps++)
    {
      g_autofree char *other = outline_of (other_pack);

      if (!ponds_are (PONDS) && !ponds_are (between))
        assert_ponds (after);
      g_assert_true (*other == '\0' || g_str_equal (other, "C"));
      g_assert_cmpint (mc_level_files_next_id (in_ponds (NULL), NULL), >=, 5);
      if (*other == '\0' && strchr (after, 'C') == NULL)
        g_assert_true (file_holds (in_ponds ("c.txt"), "name: C"));
      empty_folder (in_ponds (NULL));
      empty_folder (other_pack);
    }
  assert_ponds (after);
  g_assert_cmpint (n_steps, >=, 3);
}

static void
reorder (McPackDraft *pack)
{
  mc_pack_move (pack, in_ponds ("c.txt"), in_ponds ("a.txt"), FALSE, NULL);
}

static void
test_reorder_leaves_the_old_or_the_new_pack (void)
{
  check_kills (reorder, PONDS, "[Dawn] C A B [Dusk] D");
}

static void
insert (McPackDraft *pack)
{
  g_free (mc_pack_insert (pack, in_ponds ("b.txt"), NULL));
}

static void
test_insert_leaves_the_old_or_the_new_pack (void)
{
  check_kills (insert, PONDS, "[Dawn] A B New Level! [Dusk] C D");
}

static void
delete_and_undo (McPackDraft *pack)
{
  mc_pack_delete (pack, in_ponds ("c.txt"), TRUE, NULL);
  g_free (mc_pack_undo (pack, NULL, NULL));
}

static void
test_delete_and_undo_leave_the_old_or_the_new_pack (void)
{
  check_kills (delete_and_undo, "[Dawn] A B [Dusk] D", PONDS);
}

static void
rename_level (McPackDraft *pack)
{
  g_free (mc_level_files_rename (in_ponds ("a.txt"), "Z", NULL, NULL));
}

static void
test_rename_leaves_the_old_or_the_new_pack (void)
{
  check_kills (rename_level, PONDS, "[Dawn] Z B [Dusk] C D");
}

static void
transfer (McPackDraft *pack)
{
  g_autofree char *folder = mc_user_pack_default ();

  g_free (mc_pack_transfer (pack, in_ponds ("c.txt"), folder, NULL));
}

static void
test_level_on_its_way_to_another_pack_is_never_lost (void)
{
  check_kills (transfer, PONDS, "[Dawn] A B [Dusk] D");
}

static void
insert_and_undo (McPackDraft *pack)
{
  insert (pack);
  g_free (mc_pack_undo (pack, NULL, NULL));
}

static void
test_undone_insertion_leaves_the_old_or_the_new_pack (void)
{
  check_kills (insert_and_undo, "[Dawn] A B New Level! [Dusk] C D", PONDS);
}

int
main (int argc, char **argv)
{
  mc_test_init (&argc, &argv);
  g_test_add_func ("/pack-kills/reorder-leaves-the-old-or-the-new-pack",
                   test_reorder_leaves_the_old_or_the_new_pack);
  g_test_add_func ("/pack-kills/insert-leaves-the-old-or-the-new-pack",
                   test_insert_leaves_the_old_or_the_new_pack);
  g_test_add_func ("/pack-kills/delete-and-undo-leave-the-old-or-the-new-pack",
                   test_delete_and_undo_leave_the_old_or_the_new_pack);
  g_test_add_func ("/pack-kills/rename-leaves-the-old-or-the-new-pack",
                   test_rename_leaves_the_old_or_the_new_pack);
  g_test_add_func ("/pack-kills/level-on-its-way-to-another-pack-is-never-lost",
                   test_level_on_its_way_to_another_pack_is_never_lost);
  g_test_add_func ("/pack-kills/undone-insertion-leaves-the-old-or-the-new-pack",
                   test_undone_insertion_leaves_the_old_or_the_new_pack);
  return g_test_run ();
}
