/* A folder of levels, parsed once and read again where it changes.
 *
 * Signal "changed" (no arguments): the entries or what `pack.ini` says are new.
 * Signal "retitled" (no arguments): comes first if it is the title or the Id. */
#pragma once

#include "mc-attempt-store.h"
#include "mc-level-entry.h"
#include "mc-pack-info.h"
#include "mc-settings.h"

#define MC_KEPT_OPEN_KEY "kept-open-levels"

#define MC_TYPE_PACK (mc_pack_get_type ())
G_DECLARE_FINAL_TYPE (McPack, mc_pack, MC, PACK, GObject)

/* A shipped pack is read at once. The user's may be huge, so theirs is empty until a worker has
 * read it. Returns: (transfer full) */
McPack *mc_pack_new (const char *folder, gboolean is_shipped);

const char *mc_pack_get_folder (McPack *self);
const char *mc_pack_get_key (McPack *self);
gboolean mc_pack_is_shipped (McPack *self);
gboolean mc_pack_is_loading (McPack *self);

/* Lets a level with an unfinished attempt in @attempts stay open wherever it is moved. */
void mc_pack_set_attempts (McPack *self, McAttemptStore *attempts);
McAttemptStore *mc_pack_get_attempts (McPack *self);

/* Reads the pack again if another folder has taken the place of its own, which no monitor sees. */
void mc_pack_follow_folder (McPack *self);

/* These three are (transfer none), and never changed, only replaced. */

/* The author, the Id and the rest of `pack.ini`. */
McPackInfo *mc_pack_get_info (McPack *self);

/* Returns: McLevelEntry in play order, then the broken ones. */
GPtrArray *mc_pack_get_entries (McPack *self);

/* Returns: McChapter, whose indexes are those of the entries. */
const GArray *mc_pack_get_chapters (McPack *self);

/* Returns: (transfer full): the title in the present language. */
char *mc_pack_dup_title (McPack *self);

/* Returns: the index of the entry with @key, or -1. */
int mc_pack_find (McPack *self, const char *key);

/* Returns: (transfer full): for each entry, whether the player may start it. */
gboolean *mc_pack_list_open (McPack *self, McSettings *settings);

/* Adds to @keys the levels that are closed, but would be open if the pack had no `Order`. */
void mc_pack_list_closed_by_order (McPack *self, McSettings *settings, GPtrArray *keys);

/* Whether the first win of the level with @key, just recorded, is what opens the pack. */
gboolean mc_pack_is_opened_by (McPack *self, McSettings *settings, const char *key);

/* Returns: how many more levels of the pack with @pack_key must be solved before this one opens. */
int mc_pack_waits_for_wins (McPack *self, McSettings *settings, const char **pack_key);

/* Returns: (nullable): the key of the level that must still be won before the pack opens. */
const char *mc_pack_waits_for (McPack *self, McSettings *settings);

/* Returns: (transfer none) (nullable): the open level that follows the one with @key. After the
 * last, or for NULL, the first open one that is not completed. */
McLevelEntry *mc_pack_next (McPack *self, McSettings *settings, const char *key);
