/* GLib's own writers will not do: g_file_set_contents() replaces links and permissions, and
 * g_file_replace() writes new and linked files in place. When killed, both leave a temporary file
 * that nobody can tell from a user's. */
#include "mc-file-writer.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <glib/gi18n.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

#define MAX_LINKS 40
#define ACCESS_LIST "system.posix_acl_access"

gboolean
mc_file_report_unwritten (const char *path, GIOErrorEnum code, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file's name, then the cause. */
  g_set_error (error, G_IO_ERROR, (int) code, _ ("Cannot save “%s”: %s"), name, cause);
  return FALSE;
}

gboolean
mc_file_report_errno (const char *path, GError **error)
{
  const int number = errno;

  return mc_file_report_unwritten (path, g_io_error_from_errno (number), g_strerror (number),
                                   error);
}

gboolean
mc_file_is_same (const char *path, const char *other)
{
  struct stat first, second;

  return stat (path, &first) == 0 && stat (other, &second) == 0 && first.st_dev == second.st_dev
         && first.st_ino == second.st_ino;
}

/* Unlike realpath(), this also follows a link to a file that does not exist yet. */
static char *
follow_links (const char *path)
{
  char *at = g_strdup (path);

  for (int i = 0; i < MAX_LINKS; i++)
    {
      g_autofree char *next = g_file_read_link (at, NULL);
      g_autofree char *folder = g_path_get_dirname (at);

      if (next == NULL)
        break;
      g_free (at);
      at = g_path_is_absolute (next) ? g_strdup (next) : g_build_filename (folder, next, NULL);
    }
  return at;
}

/* All writers in a folder take turns at one temporary name, and lock the file while they have it.
 * So a file there that is not locked was left by a kill, and the next write removes it. */
static int
create_temporary (const char *path, mode_t mode)
{
  for (;;)
    {
      int file = open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
      const gboolean is_ours = file >= 0;
      struct stat held, named;

      if (!is_ours && errno != EEXIST)
        return -1;
      if (!is_ours)
        file = open (path, O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
      if (file < 0 && errno == ENOENT)
        continue;
      if (file < 0)
        return -1;

      TEMP_FAILURE_RETRY (flock (file, LOCK_EX));
      const gboolean is_still_there =
          fstat (file, &held) == 0 && lstat (path, &named) == 0 && held.st_ino == named.st_ino;
      if (is_still_there && is_ours)
        return file;

      const gboolean is_stuck = is_still_there && unlink (path) != 0;
      close (file);
      if (is_stuck)
        return -1;
    }
}

/* As far as the user may and the file system can. */
static void
copy_permissions (const char *old_path, const struct stat *old, int file)
{
  char list[4096];
  const gssize length = getxattr (old_path, ACCESS_LIST, list, sizeof list);
  G_GNUC_UNUSED const gboolean has_group =
      fchown (file, old->st_uid, old->st_gid) == 0 || fchown (file, (uid_t) -1, old->st_gid) == 0;

  fchmod (file, old->st_mode & 0777);
  if (length > 0)
    fsetxattr (file, ACCESS_LIST, list, length, 0);
}

static gboolean
write_all (int file, const char *contents, gsize length)
{
  for (gssize done = 0; length > 0; contents += done, length -= done)
    if ((done = TEMP_FAILURE_RETRY (write (file, contents, length))) < 0)
      return FALSE;
  return TRUE;
}

gboolean
mc_file_write_new (const char *path, const void *contents, gsize length)
{
  const int file = open (path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
  const gboolean is_written = file >= 0 && write_all (file, contents, length);

  return file >= 0 && close (file) == 0 && is_written;
}

gboolean
mc_file_write (const char *path, const void *contents, gsize length, GError **error)
{
  g_autofree char *real = follow_links (path);
  g_autofree char *folder = g_path_get_dirname (real);
  g_autofree char *temporary = g_strdup_printf ("%s/.mirrorcave-%u.tmp", folder, geteuid ());
  struct stat old;
  const gboolean exists = stat (real, &old) == 0;

  /* A rename would not ask whether the old file may be written. */
  if (exists ? faccessat (AT_FDCWD, real, W_OK, AT_EACCESS) != 0 : errno != ENOENT)
    return mc_file_report_errno (path, error);
  if (exists && !S_ISREG (old.st_mode))
    return mc_file_report_unwritten (path, G_IO_ERROR_NOT_REGULAR_FILE,
                                     _ ("It is not a regular file."), error);

  const int file = create_temporary (temporary, exists ? 0600 : 0666);
  if (file < 0)
    return mc_file_report_errno (path, error);
  if (exists)
    copy_permissions (real, &old, file);

  const gboolean is_written =
      (write_all (file, contents, length) && fsync (file) == 0 && rename (temporary, real) == 0)
      || mc_file_report_errno (path, error);
  if (!is_written)
    unlink (temporary);
  close (file);
  return is_written;
}

static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *walk)
{
  return remove (path);
}

gboolean
mc_file_remove_tree (const char *path)
{
  const int open_folders = 4;

  return nftw (path, remove_entry, open_folders, FTW_DEPTH | FTW_PHYS) == 0;
}
