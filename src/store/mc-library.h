/* Every pack: the shipped ones, then the user's.
 *
 * Signal "changed" (no arguments): a pack came, went or changed. */
#pragma once

#include "mc-attempt-store.h"
#include "mc-pack.h"

#define MC_TYPE_LIBRARY (mc_library_get_type ())
G_DECLARE_FINAL_TYPE (McLibrary, mc_library, MC, LIBRARY, GObject)

/* When a pack changes, its records and attempts move to the levels that have their grids. */
McLibrary *mc_library_new (McSettings *settings, McAttemptStore *attempts);

/* Returns: (transfer none): of McPack. */
const GPtrArray *mc_library_get_packs (McLibrary *self);

/* Looks for new and vanished packs now, and sorts them by their present titles. */
void mc_library_refresh (McLibrary *self);

/* All (transfer none) (nullable). */
McPack *mc_library_find_folder (McLibrary *self, const char *folder);
McPack *mc_library_find_pack (McLibrary *self, const char *level_key);
McLevelEntry *mc_library_find_entry (McLibrary *self, const char *level_key);

/* What to play after the level with @key, which may be NULL: on in its pack, else in another
 * shipped one. */
McLevelEntry *mc_library_next (McLibrary *self, McSettings *settings, const char *key);

/* Reads @path, as a level of a pack if it lies in one. Returns: (transfer full) */
McLevelEntry *mc_library_load_file (McLibrary *self, const char *path);
