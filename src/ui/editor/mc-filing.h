/* Where a level stands among the others in its folder: its file name and its id. */
#pragma once

#include <glib.h>

/* Whether @folder is one of the user's own packs, or would be. */
gboolean mc_filing_is_user_pack (const char *folder);

/* Returns: (transfer full): a file name made from the level's name, such as "first-steps.txt". */
char *mc_filing_file_name (const char *text, const char *ending);

/* Adds @ending to a @path that was typed with none, unless either names a file that exists: the
 * user was asked about overwriting only what they typed. Returns: (transfer full) */
char *mc_filing_complete_path (const char *path, const char *ending);

/* Returns: (transfer full): a path in @folder with such a name that no file has yet. */
char *mc_filing_free_path (const char *folder, const char *text);

/* Returns: (transfer full) (nullable): another level beside @path with the id of @text. */
char *mc_filing_find_rival (const char *path, const char *text);
