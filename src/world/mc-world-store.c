#include "mc-world-store.h"

#include "mc-sector-cache.h"
#include "mc-trouble.h"
#include "mc-write-queue.h"

#include <glib/gi18n.h>

#define SAVE_DELAY_MS 250

struct _McWorldStore
{
  char *folder;
  McLock *lock;
  McWorldState *state;
  McSectorCache sectors;
  GHashTable *rooms; /* a set of McRoom that are not on disk yet, each shared with the saves */
  GHashTable *unread_rooms; /* a set of McChunkId whose files are newer or unreadable */
  McWriteQueue *writes;
  guint save_timeout; /* while the state has changes that are not queued */
  char *last_trouble; /* (nullable) */
};

typedef struct
{
  McWorldStore *store;
  McWorldState *state;
  GPtrArray *rooms, *written_rooms; /* the second borrows from the first */
  GArray *filed;                    /* the deltas that reached their sectors */
  GError *sector_error;
} Save;

static void
free_save (gpointer data)
{
  Save *save = data;

  mc_world_state_free (save->state);
  g_ptr_array_unref (save->rooms);
  g_ptr_array_unref (save->written_rooms);
  g_array_unref (save->filed);
  g_clear_error (&save->sector_error);
  g_free (save);
}

/* A file that cannot be read or written fails again and again, but is reported only once. */
static void
report_trouble (McWorldStore *self, const GError *error)
{
  if (error == NULL || g_strcmp0 (error->message, self->last_trouble) == 0)
    return;
  g_free (self->last_trouble);
  self->last_trouble = g_strdup (error->message);
  mc_trouble_report (error);
}

McDelta
mc_world_store_get_delta (McWorldStore *self, McChunkId id)
{
  g_autoptr (GError) error = NULL;
  const McDelta *delta = mc_deltas_find (self->state->recent, id);

  if (delta == NULL)
    delta = mc_sector_cache_find (&self->sectors, self->folder, id, &error);
  report_trouble (self, error);
  return delta != NULL ? *delta : (McDelta){ id, .lit = mc_chunk_id_equal (id, MC_HOME) };
}

void
mc_world_store_put_delta (McWorldStore *self, const McDelta *delta)
{
  const McDelta before = mc_world_store_get_delta (self, delta->id);
  McDelta *recent = mc_deltas_find (self->state->recent, delta->id);

  if (recent != NULL)
    *recent = *delta;
  else if (!mc_delta_equal (delta, &before) && mc_chunk_id_can_be_stored (delta->id))
    g_array_append_vals (self->state->recent, delta, 1);
}

static void
list_delta (gpointer delta, gpointer table)
{
  g_hash_table_add (table, g_memdup2 (delta, sizeof (McDelta)));
}

GHashTable *
mc_world_store_list_deltas (McWorldStore *self)
{
  GHashTable *table =
      g_hash_table_new_full (mc_chunk_id_hash, mc_chunk_id_keys_equal, g_free, NULL);

  mc_sector_visit_all (self->folder, list_delta, table);
  for (guint i = 0; i < self->state->recent->len; i++)
    list_delta (&g_array_index (self->state->recent, McDelta, i), table);
  return table;
}

McRoom *
mc_world_store_get_room (McWorldStore *self, McChunkId id)
{
  const McRoom *unsaved = g_hash_table_lookup (self->rooms, &id);
  g_autoptr (GError) error = NULL;

  if (unsaved != NULL)
    return mc_room_copy (unsaved);

  McRoom *room = mc_room_read (self->folder, self->state->cave, id, &error);
  if (mc_save_file_must_stay (error))
    g_hash_table_add (self->unread_rooms, g_memdup2 (&id, sizeof id));
  else
    g_hash_table_remove (self->unread_rooms, &id);
  report_trouble (self, error);
  return room;
}

void
mc_world_store_put_room (McWorldStore *self, const McRoom *room)
{
  g_hash_table_add (self->rooms, mc_room_copy (room));
}

static GArray *
deltas_left_behind (const McWorldState *state)
{
  GArray *deltas = mc_deltas_new ();

  for (guint i = 0; i < state->recent->len; i++)
    {
      const McDelta *delta = &g_array_index (state->recent, McDelta, i);

      if (ABS (delta->id.x - state->lamp.x) > 1 || ABS (delta->id.y - state->lamp.y) > 1)
        g_array_append_vals (deltas, delta, 1);
    }
  return deltas;
}

static void
file_in_sectors (Save *save, const char *folder)
{
  g_autoptr (GArray) waiting = deltas_left_behind (save->state);

  while (waiting->len > 0)
    {
      const McChunkId sector = mc_sector_of (g_array_index (waiting, McDelta, 0).id);
      const gboolean written = mc_sector_update (
          folder, sector, waiting, save->sector_error == NULL ? &save->sector_error : NULL);

      for (guint i = waiting->len; i-- > 0;)
        if (mc_chunk_id_equal (mc_sector_of (g_array_index (waiting, McDelta, i).id), sector))
          {
            g_array_append_vals (save->filed, &g_array_index (waiting, McDelta, i), written);
            g_array_remove_index_fast (waiting, i);
          }
    }
}

static gboolean
write_rooms (Save *save, GError **error)
{
  gboolean has_all = TRUE;

  for (guint i = 0; i < save->rooms->len; i++)
    if (mc_room_write (save->rooms->pdata[i], save->store->folder, has_all ? error : NULL))
      g_ptr_array_add (save->written_rooms, save->rooms->pdata[i]);
    else
      has_all = FALSE;
  return has_all;
}

/* Nothing is lost if a sector cannot be written, since its deltas remain in the state. The rest of
 * the journey is worth saving even if a room cannot be. */
static gboolean
write_save (gpointer data, GError **error)
{
  Save *save = data;
  const gboolean has_rooms = write_rooms (save, error);

  if (!mc_world_state_write (save->state, save->store->folder, has_rooms ? error : NULL))
    return FALSE;
  file_in_sectors (save, save->store->folder);
  return has_rooms;
}

static void
forget_filed (McWorldStore *self, const McDelta *filed)
{
  GArray *recent = self->state->recent;
  const McDelta *now = mc_deltas_find (recent, filed->id);

  mc_sector_cache_merge (&self->sectors, filed);
  if (now != NULL && mc_delta_equal (now, filed))
    g_array_remove_index_fast (recent, now - &g_array_index (recent, McDelta, 0));
}

/* One that has changed again is another object. */
static void
forget_written (gpointer room, gpointer rooms)
{
  if (g_hash_table_lookup (rooms, room) == room)
    g_hash_table_remove (rooms, room);
}

static void
finish_save (gpointer data, const GError *error)
{
  const Save *save = data;

  for (guint i = 0; i < save->filed->len; i++)
    forget_filed (save->store, &g_array_index (save->filed, McDelta, i));
  g_ptr_array_foreach (save->written_rooms, forget_written, save->store->rooms);
  report_trouble (save->store, save->sector_error);
}

static void
queue_save (gpointer data)
{
  McWorldStore *self = data;
  const Save save = { self, mc_world_state_copy (self->state),
                      g_ptr_array_new_with_free_func ((GDestroyNotify) mc_room_unref),
                      g_ptr_array_new (), mc_deltas_new () };
  GHashTableIter iter;
  gpointer room = NULL;

  for (g_hash_table_iter_init (&iter, self->rooms); g_hash_table_iter_next (&iter, &room, NULL);)
    if (!g_hash_table_contains (self->unread_rooms, room))
      g_ptr_array_add (save.rooms, mc_room_ref (room));
  g_clear_handle_id (&self->save_timeout, g_source_remove);
  mc_write_queue_add (self->writes, "world", g_memdup2 (&save, sizeof save));
}

void
mc_world_store_touch (McWorldStore *self)
{
  if (self->save_timeout == 0)
    self->save_timeout = g_timeout_add_once (SAVE_DELAY_MS, queue_save, self);
}

gboolean
mc_world_store_flush (McWorldStore *self, GError **error)
{
  if (self->save_timeout != 0)
    queue_save (self);
  return mc_write_queue_flush (self->writes, error);
}

McLock *
mc_world_store_lock (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, "lock", NULL);
  g_autoptr (GError) lock_error = NULL;
  McLock *lock = mc_lock_take (path, FALSE, &lock_error);

  if (g_error_matches (lock_error, MC_SAVE_ERROR, MC_SAVE_ERROR_BUSY))
    g_set_error_literal (error, MC_SAVE_ERROR, MC_SAVE_ERROR_BUSY,
                         _ ("This world is open in another window. Leave it there first."));
  else if (lock == NULL)
    g_propagate_error (error, g_steal_pointer (&lock_error));
  return lock;
}

McWorldStore *
mc_world_store_open (const char *folder, GError **error)
{
  static const McWriteSteps steps = { write_save, finish_save, free_save };
  g_autoptr (McWorldStore) self = g_new0 (McWorldStore, 1);
  g_autoptr (GError) open_error = NULL;

  self->folder = g_strdup (folder);
  self->rooms = g_hash_table_new_full (mc_chunk_id_hash, mc_chunk_id_keys_equal,
                                       (GDestroyNotify) mc_room_unref, NULL);
  self->unread_rooms =
      g_hash_table_new_full (mc_chunk_id_hash, mc_chunk_id_keys_equal, g_free, NULL);
  self->writes = mc_write_queue_new (&steps);
  /* Taking the lock would make the folder of a deleted world again. */
  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    self->lock = mc_world_store_lock (folder, &open_error);
  if (self->lock != NULL)
    self->state = mc_world_state_read_or_recover (folder, &open_error);
  if (self->state != NULL)
    {
      mc_trouble_report (open_error);
      return g_steal_pointer (&self);
    }

  if (open_error != NULL)
    g_propagate_error (error, g_steal_pointer (&open_error));
  else
    g_set_error_literal (error, MC_SAVE_ERROR, MC_SAVE_ERROR_FAILED,
                         _ ("This world no longer exists."));
  return NULL;
}

void
mc_world_store_free (McWorldStore *self)
{
  if (self->save_timeout != 0)
    queue_save (self);
  mc_write_queue_free (self->writes);
  g_hash_table_unref (self->rooms);
  g_hash_table_unref (self->unread_rooms);
  mc_sector_cache_clear (&self->sectors);
  g_clear_pointer (&self->state, mc_world_state_free);
  g_clear_pointer (&self->lock, mc_lock_free);
  g_free (self->folder);
  g_free (self->last_trouble);
  g_free (self);
}

McWorldState *
mc_world_store_get_state (McWorldStore *self)
{
  return self->state;
}
