/* Keeps a recovery file up to date with unsaved work, from a worker and a moment after a change.
 *
 * Signal "failed" (const char *reason): the work could not be copied. It is sent once, until a copy
 * succeeds again. */
#pragma once

#include "mc-recovery.h"

#include <glib-object.h>

#define MC_TYPE_AUTOSAVE (mc_autosave_get_type ())
G_DECLARE_FINAL_TYPE (McAutosave, mc_autosave, MC, AUTOSAVE, GObject)

/* Takes @recovery. Returns: (transfer full) */
McAutosave *mc_autosave_new (McRecovery *recovery);

/* Takes @unsaved, which replaces what was kept before. */
void mc_autosave_keep (McAutosave *self, McUnsaved *unsaved);

/* Forgets the work and deletes its file. */
void mc_autosave_discard (McAutosave *self);

/* Writes what is kept at once, and drops the reference. */
void mc_autosave_close (McAutosave *self);
