/* An unfinished attempt as it is stored. Immutable, so a worker may write it while play goes on. */
#pragma once

#include "mc-attempt.h"
#include "mc-entry.h"

#include <json-glib/json-glib.h>

#define MC_ATTEMPT_FORMAT_VERSION 1

typedef struct _McSavedAttempt McSavedAttempt;

/* All (transfer full). */
McSavedAttempt *mc_saved_attempt_new (const McEntry *entry, McAttempt *attempt);
McSavedAttempt *mc_saved_attempt_from_json (JsonObject *object); /* (nullable) */
JsonObject *mc_saved_attempt_to_json (const McSavedAttempt *self);

McSavedAttempt *mc_saved_attempt_ref (McSavedAttempt *self);
void mc_saved_attempt_unref (McSavedAttempt *self);

/* Returns: FALSE, with nothing changed, if @attempt is on another grid or has too few mirrors. */
gboolean mc_saved_attempt_restore (const McSavedAttempt *self, McAttempt *attempt);

/* A level that is in no pack is stored with its attempt. Returns: (transfer full) (nullable) */
McEntry *mc_saved_attempt_make_entry (const McSavedAttempt *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McSavedAttempt, mc_saved_attempt_unref)
