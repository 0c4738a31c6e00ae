/* A file of unsaved work under the user's state folder, which outlasts a crash. Each open document
 * has its own and holds its lock, so a file whose lock is free has been abandoned. */
#pragma once

#include <glib.h>

/* Immutable, so a worker may write it while the designer draws on. */
typedef struct
{
  char *text;
  char *path;     /* (nullable): of the level file */
  char *checksum; /* (nullable): of what that file held when the work began */
} McUnsaved;

/* Copies the strings. Returns: (transfer full) */
McUnsaved *mc_unsaved_new (const char *text, const char *path, const char *checksum);
McUnsaved *mc_unsaved_ref (McUnsaved *self);
void mc_unsaved_unref (McUnsaved *self);

typedef struct _McRecovery McRecovery;

/* Touches no file until something is stored. Returns: (transfer full) */
McRecovery *mc_recovery_new (void);

/* Lets go of the lock, and leaves the file. */
void mc_recovery_free (McRecovery *self);

gboolean mc_recovery_is_waiting (void);

/* Takes over the newest abandoned file, and sets @unsaved (transfer full) to what it holds, which
 * mc_draft_new() accepts. Returns: (transfer full) (nullable) */
McRecovery *mc_recovery_adopt (McUnsaved **unsaved, GError **error);

gboolean mc_recovery_store (McRecovery *self, const McUnsaved *unsaved, GError **error);

/* Deletes the file, for work that was saved or given up. */
gboolean mc_recovery_discard (McRecovery *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McUnsaved, mc_unsaved_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (McRecovery, mc_recovery_free)
