/* Reads and checks level files. Every problem found is appended to @problems, an array from
 * mc_problems_new(). */
#pragma once

#include "mc-level.h"
#include "mc-problem.h"

/* @text has a NUL after its @length bytes; -1 measures it.
 * Returns: (transfer full) (nullable): NULL if any problem is an error. */
McLevel *mc_level_parse (const char *text, gssize length, GArray *problems);

/* Returns: (transfer full) (nullable): NULL with @error set if @path cannot be read, and with
 * @error unset if it holds no valid level. */
McLevel *mc_level_load (const char *path, GArray *problems, GError **error);

/* For callers with room for one message: @error gets the first problem.
 * Returns: (transfer full) (nullable) */
McLevel *mc_level_parse_or_explain (const char *text, GError **error);
McLevel *mc_level_parse_bytes_or_explain (const char *bytes, gssize length, GError **error);
McLevel *mc_level_load_or_explain (const char *path, GError **error);

/* Whether @text is small enough and in UTF-8, so that mc_lines_begin() may have it. */
gboolean mc_level_check_encoding (const char *text, gsize length, GArray *problems);

/* Whether a pack counts the file called @name as a level. */
gboolean mc_is_level_file_name (const char *name);
