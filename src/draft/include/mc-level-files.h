/* The level files of a folder: their names, their ids, and how they come and go. */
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

/* Returns: (transfer full): @path, with a number before its ending if it is taken. */
char *mc_level_files_free_variant (const char *path);

/* Whether the file @path has such a name for the level in @text, numbered or not. */
gboolean mc_level_files_is_named_after (const char *path, const char *text);

/* These two return (transfer full) (nullable): where the file is now. */

/* Names the file after the level in @text. A number that it had in front of the name of the level
 * in @old_text stays. A file that shares its id with another keeps its name. */
char *mc_level_files_follow_name (const char *path, const char *old_text, const char *text,
                                  GError **error);

/* Gives the level in the file @name, and lets the file follow, or moves it to @new_path (nullable).
 */
char *mc_level_files_rename (const char *path, const char *name, const char *new_path,
                             GError **error);

/* Returns: (transfer full) (nullable): its bytes, whatever they are. */
GBytes *mc_level_files_read (const char *path, GError **error);

/* Gives G_IO_ERROR_NOT_SUPPORTED if only the trash is the trouble. */
gboolean mc_level_files_remove (const char *path, gboolean uses_trash, GError **error);

/* Returns: (transfer full): @text, with the author of the pack in @folder if it has none. */
char *mc_level_files_add_author (const char *folder, const char *text);

/* Returns: (transfer full): @text, or an empty cave for NULL, as a new level in @folder. */
char *mc_level_files_start_text (const char *folder, const char *text, int id);

/* Whether @text is such an empty cave, by whatever author. */
gboolean mc_level_files_is_blank (const char *text);

/* The id of the level in @text, or 0. */
int mc_level_files_id_of (const char *text);

/* An id that no level in @folder has, or is known to have had. */
int mc_level_files_next_id (const char *folder, McSettings *settings);

/* Returns: (transfer full): the sentence that says that the file @rival has @id. */
char *mc_level_files_describe_rival (const char *rival, int id);

/* Gives G_IO_ERROR_EXISTS if writing a level with @id to @path would give it a rival. */
gboolean mc_level_files_check_id (const char *path, int id, GError **error);
