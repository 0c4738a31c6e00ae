#include "mc-lock.h"
#include "mc-file-writer.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <unistd.h>

struct _McLock
{
  int file;
};

McLock *
mc_lock_take (const char *path, gboolean wait, GError **error)
{
  if (!mc_save_make_folder_for (path, error))
    return NULL;

  g_autoptr (McLock) self = g_new (McLock, 1);
  self->file = open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (self->file >= 0
      && TEMP_FAILURE_RETRY (flock (self->file, wait ? LOCK_EX : LOCK_EX | LOCK_NB)) == 0)
    return g_steal_pointer (&self);

  if (errno == EWOULDBLOCK)
    g_set_error_literal (error, MC_SAVE_ERROR, MC_SAVE_ERROR_BUSY,
                         _ ("This is already open in another Mirrorcave window."));
  else
    mc_file_report_errno (path, error);
  return NULL;
}

void
mc_lock_free (McLock *self)
{
  if (self->file >= 0)
    close (self->file);
  g_free (self);
}
