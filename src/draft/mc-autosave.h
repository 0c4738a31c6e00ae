/* Keeps a recovery file up to date with unsaved work, in the background and a moment after a
 * change. Failures go to mc_trouble_report(). */
#pragma once

#include "mc-recovery.h"

typedef struct _McAutosave McAutosave;

/* Takes @recovery. Returns: (transfer full) */
McAutosave *mc_autosave_new (McRecovery *recovery);

/* Takes @unsaved, which replaces what was kept before. */
void mc_autosave_keep (McAutosave *self, McUnsaved *unsaved);

/* Forgets the work and deletes its file. */
void mc_autosave_discard (McAutosave *self);

/* Writes what is kept at once. */
void mc_autosave_free (McAutosave *self);
