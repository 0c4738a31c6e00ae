/* The packs in the user's data folder: listing, starting and installing them. */
#pragma once

#include <glib.h>

/* Returns: (transfer full): the folder where new levels go by default. It may not exist yet. */
char *mc_user_pack_default (void);

/* Returns: (transfer full): the folders of the packs that exist, sorted. */
GStrv mc_user_pack_list (void);
GStrv mc_pack_folders_in (const char *parent);

/* Starts an empty pack. Returns: (transfer full) (nullable): its folder. */
char *mc_user_pack_create (const char *title, GError **error);

/* Copies the pack in @source, never over another. Returns: (transfer full) (nullable): its folder.
 */
char *mc_user_pack_install (const char *source, GError **error);

/* Returns: (transfer full): the translated title from `pack.ini`, or else the folder's name. */
char *mc_pack_folder_title (const char *folder);

/* Returns: (transfer full): a file name of plain letters, digits and hyphens, made from @title. */
char *mc_slug (const char *title, const char *fallback);

/* The id in the file at @path, even a broken one, or 0. */
int mc_level_file_id (const char *path);

/* One more than the highest id in @folder, counting broken levels too. */
int mc_pack_folder_next_id (const char *folder);

/* Returns: (transfer full) (nullable): the paths of the level files, sorted as people count. */
GStrv mc_pack_folder_list (const char *folder, GError **error);
