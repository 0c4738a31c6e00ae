/* The files of one open world, locked against other running copies.
 *
 * A save first replaces the logbook, which carries every delta that the regions may lack. Only then
 * do the deltas of chunks that the lamp has left move on to their regions, and they leave the
 * logbook in a later save. So the world is whole whenever the process dies.
 *
 * Files that are damaged, or cannot be read or written, go to mc_trouble_report(). */
#pragma once

#include "mc-lock.h"
#include "mc-logbook.h"

typedef struct _McVault McVault;

/* Returns: (transfer full) (nullable) */
McVault *mc_vault_open (const char *folder, GError **error);

/* Saves if it can, and lets other copies in. */
void mc_vault_free (McVault *self);

/* Returns: (transfer none): to read and to change. Its `recent` is the vault's own. */
McLogbook *mc_vault_get_logbook (McVault *self);

/* Has the logbook saved soon, in the background. */
void mc_vault_touch (McVault *self);

/* Saves whatever is not on disk yet, and waits for it. */
gboolean mc_vault_flush (McVault *self, GError **error);

McDelta mc_vault_get_delta (McVault *self, McChunkId id);

/* For a chunk of the active window, where a change may still be taken back. */
void mc_vault_put_delta (McVault *self, const McDelta *delta);

/* Takes the lock of the world in @folder. Returns: (transfer full) (nullable) */
McLock *mc_vault_lock (const char *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McVault, mc_vault_free)
