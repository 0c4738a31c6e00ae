/* A copy of unsaved work under the user's state folder, which outlasts a crash. Each open document
 * has its own file and holds its lock, so a file whose lock is free has been abandoned. */
#pragma once

#include <gio/gio.h>

/* Owns its strings. */
typedef struct
{
  char *text;
  char *path;     /* (nullable): of the level file */
  char *checksum; /* (nullable): of what that file held when the work began */
} McUnsaved;

void mc_unsaved_free (McUnsaved *self);

#define MC_TYPE_RECOVERY (mc_recovery_get_type ())
G_DECLARE_FINAL_TYPE (McRecovery, mc_recovery, MC, RECOVERY, GObject)

/* Touches no file until something is stored. Returns: (transfer full) */
McRecovery *mc_recovery_new (void);

gboolean mc_recovery_is_waiting (void);

/* Takes over the newest abandoned file, and sets @unsaved (transfer full) to what it holds.
 * Returns: (transfer full) (nullable) */
McRecovery *mc_recovery_adopt (McUnsaved **unsaved, GError **error);

/* Both take @unsaved, and replace a store that has not begun yet. The first writes on another
 * thread and gives @done a GTask that returns a boolean. */
void mc_recovery_store_async (McRecovery *self, McUnsaved *unsaved, GAsyncReadyCallback done,
                              gpointer data);
gboolean mc_recovery_store (McRecovery *self, McUnsaved *unsaved, GError **error);

/* Deletes the file, for work that was saved or given up. */
void mc_recovery_discard (McRecovery *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McUnsaved, mc_unsaved_free)
