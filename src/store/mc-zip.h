/* A pack as a zip. Safe in threads. Errors are G_IO_ERROR, and name the file. */
#pragma once

#include "mc-pack-files.h"

#define MC_ZIP_MAX_ENTRIES 20000
#define MC_ZIP_MAX_MEBIBYTES 256

/* Whether @path is a file that is named or begins like a zip. A level's name is never opened. */
gboolean mc_path_is_zip (const char *path);

/* Reads the pack into memory, and writes nothing. It has at least one level file.
 * Returns: (transfer full) (nullable) */
McPackFiles *mc_zip_read (const char *path, GError **error);

/* Replaces @path atomically with a zip of the pack in @folder. The same files always give the same
 * bytes. */
gboolean mc_zip_write (const char *folder, const char *path, GError **error);
