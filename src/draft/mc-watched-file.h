/* The file of a document: where it is, and whether another program has changed it. */
#pragma once

#include <gio/gio.h>

typedef struct
{
  char *path;     /* (nullable) */
  char *checksum; /* (nullable): of the file as last read or written */
  GFileMonitor *monitor;
} McWatchedFile;

typedef enum
{
  MC_FILE_AS_KNOWN,
  MC_FILE_CHANGED,
  MC_FILE_GONE, /* it has been there */
  MC_FILE_UNREAD,
} McFileFate;

void mc_watched_file_clear (McWatchedFile *self);

/* From now on, @on_changed is called with @owner whenever the file at @path may have changed. */
void mc_watched_file_follow (McWatchedFile *self, const char *path, GCallback on_changed,
                             GObject *owner);
void mc_watched_file_stop (McWatchedFile *self);

/* The file is known to hold @contents. */
void mc_watched_file_note (McWatchedFile *self, GBytes *contents);

/* Reads the file into @contents, which is NULL if that fails. */
McFileFate mc_watched_file_check (const McWatchedFile *self, GBytes **contents);
