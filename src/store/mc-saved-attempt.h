/* An unfinished attempt as it is stored. Immutable, so a worker may write it while play goes on. */
#pragma once

#include "mc-attempt.h"
#include "mc-level-entry.h"

#include <json-glib/json-glib.h>

#define MC_ATTEMPT_FORMAT_VERSION 1

typedef struct _McSavedAttempt McSavedAttempt;

/* All (transfer full). */
McSavedAttempt *mc_saved_attempt_new (const McLevelEntry *entry, McAttempt *attempt);
McSavedAttempt *mc_saved_attempt_from_json (JsonObject *object); /* (nullable) */
McSavedAttempt *mc_saved_attempt_rekey (const McSavedAttempt *self, const char *key);
JsonObject *mc_saved_attempt_to_json (const McSavedAttempt *self);

McSavedAttempt *mc_saved_attempt_ref (McSavedAttempt *self);
void mc_saved_attempt_unref (McSavedAttempt *self);

const char *mc_saved_attempt_get_key (const McSavedAttempt *self);
const char *mc_saved_attempt_get_grid_hash (const McSavedAttempt *self);

/* Pieces beyond the stock of @level are left out. Returns: (transfer full) (nullable): NULL if
 * the attempt does not fit its grid. */
McAttempt *mc_saved_attempt_restore (const McSavedAttempt *self, const McLevel *level);

/* A level that is in no pack is stored with its attempt. Returns: (transfer full) (nullable) */
McLevelEntry *mc_saved_attempt_make_entry (const McSavedAttempt *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McSavedAttempt, mc_saved_attempt_unref)
