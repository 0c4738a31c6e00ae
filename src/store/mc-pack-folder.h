/* What a pack's folder holds, read from the disk at each call. Lists are of paths, in the order
 * of mc_compare_file_names(). Every result is (transfer full). */
#pragma once

#include "mc-pack-info.h"

#define MC_DEFAULT_PACK "my-levels"

/* The folder where new levels go by default. It may not exist yet. */
char *mc_user_pack_default (void);

/* Whether a folder or a title called @name would pass for that pack, and what a received pack is
 * called then, (transfer none). */
gboolean mc_is_default_pack_name (const char *name);
const char *mc_received_levels_name (void);

/* What the keys of the levels start with, for one of the user's packs. */
char *mc_pack_folder_key (const char *folder);

/* The order of a folder's files, in which the first with an id keeps it: as people count, and an
 * original before its copies. Only the last part of each path matters. */
int mc_compare_file_names (const char *path, const char *other_path);

/* The user's packs, in the alphabetical order of their titles. */
GStrv mc_user_pack_folders (void);

/* The subfolders of @parent that are not hidden. */
GStrv mc_pack_folders_in (const char *parent);

/* The level files, and those with `pack.ini`. Both (nullable). */
GStrv mc_pack_folder_list (const char *folder, GError **error);
GStrv mc_pack_folder_list_all (const char *folder, GError **error);

/* The translated title from `pack.ini`, or else the folder's name. */
char *mc_pack_folder_title (const char *folder);

/* The same for a `pack.ini` that has been read. */
char *mc_pack_info_title (const McPackInfo *info, const char *folder);
