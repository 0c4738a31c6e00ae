/* The ids of the levels in a pack's folder, and the counter `NextId` in its `pack.ini`. */
#pragma once

#include "mc-settings.h"

/* Returns: (transfer full) (nullable): a level beside @path, broken or not, that has @id. */
char *mc_pack_find_rival (const char *path, int id);

/* The id in a level file, even a broken one, or 0. */
int mc_level_text_id (const char *bytes);
int mc_level_file_id (const char *path);

/* Returns: (transfer full) (nullable): the level file @text with @id in place of its own. */
char *mc_level_text_with_id (const char *text, int id);

/* Returns: @next, or the id after @id if that is further and there is room for more. */
int mc_id_after (int next, gint64 id);

/* The number of the level with @id, for a pack that has not been read. */
int mc_pack_folder_number (const char *folder, int id);

/* An id above every one that occurs in the levels or the `pack.ini` in @folder. */
int mc_pack_folder_next_id (const char *folder);

/* Likewise for a user's pack, and also above the ids that the player has records for. */
int mc_user_pack_next_id (const char *folder, McSettings *settings);

/* Moves the counter to @next, or past @id if that is further, and changes nothing else. A
 * `pack.ini` that cannot be read or written stays as it is. */
void mc_pack_advance_counter (const char *folder, int id, int next);
