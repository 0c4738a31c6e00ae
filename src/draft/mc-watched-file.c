#include "mc-watched-file.h"

#include "mc-level-files.h"

void
mc_watched_file_clear (McWatchedFile *self)
{
  mc_watched_file_stop (self);
  g_free (self->path);
  g_free (self->checksum);
}

void
mc_watched_file_follow (McWatchedFile *self, const char *path, GCallback on_changed, GObject *owner)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  g_free (self->path);
  self->path = g_file_get_path (file);
  mc_watched_file_stop (self);
  self->monitor = g_file_monitor_file (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", on_changed, owner, G_CONNECT_SWAPPED);
}

void
mc_watched_file_stop (McWatchedFile *self)
{
  if (self->monitor != NULL)
    g_file_monitor_cancel (self->monitor);
  g_clear_object (&self->monitor);
}

static char *
checksum_of (GBytes *contents)
{
  return g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, contents);
}

void
mc_watched_file_note (McWatchedFile *self, GBytes *contents)
{
  g_free (self->checksum);
  self->checksum = checksum_of (contents);
}

McFileFate
mc_watched_file_check (const McWatchedFile *self, GBytes **contents)
{
  g_autoptr (GError) error = NULL;

  *contents = mc_level_files_read (self->path, &error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE))
    return MC_FILE_CHANGED;
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) && self->checksum != NULL)
    return MC_FILE_GONE;
  if (*contents == NULL)
    return MC_FILE_UNREAD;

  g_autofree char *checksum = checksum_of (*contents);
  return g_strcmp0 (checksum, self->checksum) == 0 ? MC_FILE_AS_KNOWN : MC_FILE_CHANGED;
}
