/* The ids of the levels in a pack's folder. */
#pragma once

#include <glib.h>

/* The id in the file at @path, even a broken one, or 0. */
int mc_level_file_id (const char *path);

/* One more than the highest id in @folder, counting broken levels too. */
int mc_pack_folder_next_id (const char *folder);
