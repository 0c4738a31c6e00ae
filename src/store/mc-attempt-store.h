/* Stores unfinished attempts, a file for each, written in the background. One that cannot be
 * written is kept in memory until the program ends. */
#pragma once

#include "mc-saved-attempt.h"

#define MC_TYPE_ATTEMPT_STORE (mc_attempt_store_get_type ())
G_DECLARE_FINAL_TYPE (McAttemptStore, mc_attempt_store, MC, ATTEMPT_STORE, GObject)

McAttemptStore *mc_attempt_store_new (void);

void mc_attempt_store_put (McAttemptStore *self, const McLevelEntry *entry, McAttempt *attempt);
void mc_attempt_store_clear (McAttemptStore *self);

/* Hides the attempt at @entry, but keeps its file until mc_attempt_store_delete_hidden(). If the
 * record of a win cannot be written, the next run still finds the won attempt. */
void mc_attempt_store_hide (McAttemptStore *self, const McLevelEntry *entry);
void mc_attempt_store_delete_hidden (McAttemptStore *self, const McLevelEntry *entry);

/* Moves the attempts whose keys start with @prefix, but never overwrites an attempt that keeps its
 * key. */
void mc_attempt_store_rekey (McAttemptStore *self, const char *prefix, McRekeyFunc rekey,
                             gpointer data);

/* Returns: (transfer full) (nullable): the stored attempt, unless the grid has changed. */
McAttempt *mc_attempt_store_get (McAttemptStore *self, const McLevelEntry *entry);

/* Returns: (transfer full) (nullable): the level stored with the attempt under @attempt_key. */
McLevelEntry *mc_attempt_store_get_entry (McAttemptStore *self, const char *attempt_key);

/* Returns: (transfer full): the McLevelEntry of each unfinished level that is in no pack. */
GPtrArray *mc_attempt_store_list_loose (McAttemptStore *self);

/* Waits until everything is written; see mc_write_queue_flush(). */
gboolean mc_attempt_store_flush (McAttemptStore *self, GError **error);
