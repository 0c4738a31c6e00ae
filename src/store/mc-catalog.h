/* Reads a compiled catalog from its file, for what gettext cannot be asked. A file that cannot be
 * read has no texts. */
#pragma once

#include <glib.h>

/* gettext would have to switch the language of every thread. @key has "\004" after its context.
 * Returns: (transfer full) (nullable) */
char *mc_catalog_translate (const char *path, const char *key);

/* Whether no translation takes other arguments than its English text is given. gettext hands such a
 * text out unchecked, and printf() crashes on it. */
gboolean mc_catalog_has_right_formats (const char *path);
