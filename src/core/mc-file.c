#include "mc-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

static char *
fail (const char *path, GIOErrorEnum code, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file's name, then the cause. */
  g_set_error (error, G_IO_ERROR, (int) code, _ ("Cannot read “%s”: %s"), name, cause);
  return NULL;
}

static char *
fail_with_errno (const char *path, GError **error)
{
  const int number = errno;

  return fail (path, g_io_error_from_errno (number), g_strerror (number), error);
}

static char *
read_open_file (int file, const char *path, gsize limit, gsize *length, GError **error)
{
  struct stat status;

  if (fstat (file, &status) != 0)
    return fail_with_errno (path, error);
  if (S_ISDIR (status.st_mode))
    return fail (path, G_IO_ERROR_IS_DIRECTORY, _ ("It is a folder."), error);
  if (!S_ISREG (status.st_mode))
    return fail (path, G_IO_ERROR_NOT_REGULAR_FILE, _ ("It is not a regular file."), error);
  if ((guint64) status.st_size > limit)
    return fail (path, G_IO_ERROR_MESSAGE_TOO_LARGE, _ ("It is too large."), error);

  g_autofree char *contents = g_malloc (status.st_size + 1);
  gssize filled = 0, got = 0;

  while (filled < status.st_size
         && (got = TEMP_FAILURE_RETRY (read (file, contents + filled, status.st_size - filled)))
                > 0)
    filled += got;
  if (got < 0)
    return fail_with_errno (path, error);
  contents[filled] = '\0';
  if (length != NULL)
    *length = filled;
  return g_steal_pointer (&contents);
}

/* g_file_get_contents() would wait on a pipe for ever and read a device without end. */
char *
mc_file_read (const char *path, gsize limit, gsize *length, GError **error)
{
  const int file = open (path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC);

  if (file < 0)
    return fail_with_errno (path, error);

  char *contents = read_open_file (file, path, limit, length, error);
  close (file);
  return contents;
}
