/* The one way in which a file is written. Safe in threads. */
#pragma once

#include <gio/gio.h>

/* Replaces the file at @path atomically, or else leaves it as it was. A link is followed, the
 * file's owner and permissions stay, and a write-protected file is refused. Errors are G_IO_ERROR
 * and name @path. */
gboolean mc_file_write (const char *path, const void *contents, gsize length, GError **error);

/* Writes a file that does not exist yet, in a folder that nobody reads until the caller has synced
 * it. Returns: FALSE with errno set. */
gboolean mc_file_write_new (const char *path, const void *contents, gsize length);

/* Deletes @path and all that is in it, and follows no link. Returns: FALSE with errno set. */
gboolean mc_file_remove_tree (const char *path);

/* Sets @error to say that @path could not be written because of @cause. Returns: FALSE */
gboolean mc_file_report_unwritten (const char *path, GIOErrorEnum code, const char *cause,
                                   GError **error);

/* The same for the cause in errno. */
gboolean mc_file_report_errno (const char *path, GError **error);

/* Whether both paths lead to one file that exists. */
gboolean mc_file_is_same (const char *path, const char *other);
