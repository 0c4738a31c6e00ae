#include "mc-world-store.h"

#include "mc-region-cache.h"
#include "mc-trouble.h"
#include "mc-write-queue.h"

#include <glib/gi18n.h>

#define SAVE_DELAY_MS 250

struct _McWorldStore
{
  char *folder;
  McLock *lock;
  McWorldState *state;
  McRegionCache regions;
  McWriteQueue *writes;
  guint save_timeout;   /* while the state has changes that are not queued */
  char *region_trouble; /* (nullable): what was reported last */
};

typedef struct
{
  McWorldStore *store;
  McWorldState *state;
  GArray *filed; /* the deltas that reached their regions */
  GError *region_error;
} Save;

static void
free_save (gpointer data)
{
  Save *save = data;

  mc_world_state_free (save->state);
  g_array_unref (save->filed);
  g_clear_error (&save->region_error);
  g_free (save);
}

/* A region that cannot be written fails at every save, but is reported only once. */
static void
report_region_trouble (McWorldStore *self, const GError *error)
{
  if (error == NULL || g_strcmp0 (error->message, self->region_trouble) == 0)
    return;
  g_free (self->region_trouble);
  self->region_trouble = g_strdup (error->message);
  mc_trouble_report (error);
}

McDelta
mc_world_store_get_delta (McWorldStore *self, McChunkId id)
{
  g_autoptr (GError) error = NULL;
  const McDelta *delta = mc_deltas_find (self->state->recent, id);

  if (delta == NULL)
    delta = mc_region_cache_find (&self->regions, self->folder, id, &error);
  report_region_trouble (self, error);
  return delta != NULL ? *delta : (McDelta){ id, .lit = mc_chunk_id_equal (id, MC_HOME) };
}

void
mc_world_store_put_delta (McWorldStore *self, const McDelta *delta)
{
  const McDelta before = mc_world_store_get_delta (self, delta->id);
  McDelta *recent = mc_deltas_find (self->state->recent, delta->id);

  if (recent != NULL)
    *recent = *delta;
  else if (!mc_delta_equal (delta, &before))
    g_array_append_vals (self->state->recent, delta, 1);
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
file_in_regions (Save *save, const char *folder)
{
  g_autoptr (GArray) waiting = deltas_left_behind (save->state);

  while (waiting->len > 0)
    {
      const McChunkId region = mc_region_of (g_array_index (waiting, McDelta, 0).id);
      const gboolean written = mc_region_update (
          folder, region, waiting, save->region_error == NULL ? &save->region_error : NULL);

      for (guint i = waiting->len; i-- > 0;)
        if (mc_chunk_id_equal (mc_region_of (g_array_index (waiting, McDelta, i).id), region))
          {
            g_array_append_vals (save->filed, &g_array_index (waiting, McDelta, i), written);
            g_array_remove_index_fast (waiting, i);
          }
    }
}

/* Nothing is lost if a region cannot be written, since its deltas remain in the state. */
static gboolean
write_save (gpointer data, GError **error)
{
  Save *save = data;

  if (!mc_world_state_write (save->state, save->store->folder, error))
    return FALSE;
  file_in_regions (save, save->store->folder);
  return TRUE;
}

static void
forget_filed (McWorldStore *self, const McDelta *filed)
{
  GArray *recent = self->state->recent;
  const McDelta *now = mc_deltas_find (recent, filed->id);

  mc_region_cache_merge (&self->regions, filed);
  if (now != NULL && mc_delta_equal (now, filed))
    g_array_remove_index_fast (recent, now - &g_array_index (recent, McDelta, 0));
}

static void
finish_save (gpointer data, const GError *error)
{
  const Save *save = data;

  for (guint i = 0; i < save->filed->len; i++)
    forget_filed (save->store, &g_array_index (save->filed, McDelta, i));
  report_region_trouble (save->store, save->region_error);
}

static void
queue_save (gpointer data)
{
  McWorldStore *self = data;
  const Save save = { self, mc_world_state_copy (self->state), mc_deltas_new () };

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
  mc_region_cache_clear (&self->regions);
  g_clear_pointer (&self->state, mc_world_state_free);
  g_clear_pointer (&self->lock, mc_lock_free);
  g_free (self->folder);
  g_free (self->region_trouble);
  g_free (self);
}

McWorldState *
mc_world_store_get_state (McWorldStore *self)
{
  return self->state;
}
