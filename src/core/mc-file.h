/* Reads files that may be anything at all. */
#pragma once

#include <gio/gio.h>

/* Reads a regular file without ever waiting on a pipe or a device. A file of more than @limit bytes
 * is not read and gives G_IO_ERROR_MESSAGE_TOO_LARGE. Errors are G_IO_ERROR and name the file.
 * Returns: (transfer full) (nullable): the contents, with a NUL after them. */
char *mc_file_read (const char *path, gsize limit, gsize *length, GError **error);
