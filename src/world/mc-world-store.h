/* The files of one open world, locked against other running copies.
 *
 * A save first writes the rooms that have changed. Then it replaces the state, which carries every
 * delta that the sectors may lack. Only then do the deltas of chunks that the lamp has left move on
 * to their sectors, and they leave the state in a later save. So the world is whole whenever the
 * process dies.
 *
 * Files that are damaged, or cannot be read or written, go to mc_trouble_report(). */
#pragma once

#include "mc-lock.h"
#include "mc-room.h"
#include "mc-world-state.h"

typedef struct _McWorldStore McWorldStore;

/* Returns: (transfer full) (nullable) */
McWorldStore *mc_world_store_open (const char *folder, GError **error);

/* Saves if it can, and releases the lock. */
void mc_world_store_free (McWorldStore *self);

/* Returns: (transfer none): to read and to change. Only the store may change its `recent`. */
McWorldState *mc_world_store_get_state (McWorldStore *self);

/* Has the state saved soon, in the background. */
void mc_world_store_touch (McWorldStore *self);

/* Saves whatever is not on disk yet, and waits for it. */
gboolean mc_world_store_flush (McWorldStore *self, GError **error);

McDelta mc_world_store_get_delta (McWorldStore *self, McChunkId id);

/* For a chunk of the active window, where a change may still be taken back. */
void mc_world_store_put_delta (McWorldStore *self, const McDelta *delta);

/* Reads every sector. Returns: (transfer full): the McDelta of each chunk that has one, as a set
 * whose keys start with the McChunkId. */
GHashTable *mc_world_store_list_deltas (McWorldStore *self);

/* Returns: (transfer full) (nullable): NULL if none is stored, or its file cannot be read. */
McRoom *mc_world_store_get_room (McWorldStore *self, McChunkId id);

/* Copies @room, to be written with the next save. One that stands in for a file that could not be
 * read stays in memory, so that it never replaces that file. */
void mc_world_store_put_room (McWorldStore *self, const McRoom *room);

/* Takes the lock of the world in @folder. Returns: (transfer full) (nullable) */
McLock *mc_world_store_lock (const char *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McWorldStore, mc_world_store_free)
