/* What libarchive misses in the list at a zip's end: it looks for it only in the last 16 KiB, and
 * does not compare it with the entries, whose names have no checksum. */
#pragma once

#include <glib.h>

/* The length of a zip without entries. */
#define MC_ZIP_END_BYTES 22

/* Returns: the length of @zip without its comment, or 0 if it is damaged. */
gsize mc_zip_directory_check (const char *zip, gsize length);
