/* Chooses file names and ids for the levels in a folder. */
#pragma once

#include "mc-settings.h"

/* Whether @folder is one of the user's own packs, or would be. */
gboolean mc_level_files_is_user_pack (const char *folder);

/* Whether @folder is such a pack, or has a `pack.ini`. Levels in other folders may be unrelated. */
gboolean mc_level_files_is_pack (const char *folder);

/* Returns: (transfer full): a file name made from the level's name, such as "first-steps.txt". */
char *mc_level_files_file_name (const char *text, const char *ending);

/* Returns: (transfer full): a path in @folder with such a name that no file has yet. */
char *mc_level_files_free_path (const char *folder, const char *text);

/* The id of the level in @text, or 0. */
int mc_level_files_id_of (const char *text);

/* An id that no level in @folder has, or is known to have had. */
int mc_level_files_next_id (const char *folder, McSettings *settings);

/* Returns: (transfer full): the sentence that says that the file @rival has @id. */
char *mc_level_files_describe_rival (const char *rival, int id);
