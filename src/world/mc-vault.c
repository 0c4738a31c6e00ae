#include "mc-vault.h"

#include "mc-region-cache.h"

#include <glib/gi18n.h>

#define SAVE_DELAY_MS 250

struct _McVault
{
  GObject parent_instance;

  char *folder;
  McLock *lock; /* NULL once closed */
  McLogbook *logbook;
  McRegionCache regions;

  guint revision, saved_revision; /* of the logbook */
  gboolean saving;
  guint save_timeout;

  GMutex writing;
  guint written_revision; /* under `writing` */

  char *last_trouble;
};

G_DEFINE_FINAL_TYPE (McVault, mc_vault, G_TYPE_OBJECT)

static guint trouble_signal;

/* One save, which a worker may carry out. */
typedef struct
{
  McLogbook *logbook;
  guint revision;
  GArray *filed; /* the deltas that reached their regions */
  gboolean committed;
  GError *error;
} Save;

static void
save_free (Save *save)
{
  mc_logbook_free (save->logbook);
  g_array_unref (save->filed);
  g_clear_error (&save->error);
  g_free (save);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Save, save_free)

static void
emit_trouble (GObject *vault, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  g_signal_emit (vault, trouble_signal, 0, error->message);
}

/* Regions are read while drawing, when no dialog may appear, so the news waits for the main loop.
 * A full disk is reported once, not at every move. */
static void
report (McVault *self, const GError *error)
{
  if (error == NULL || g_strcmp0 (error->message, self->last_trouble) == 0)
    return;
  g_free (self->last_trouble);
  self->last_trouble = g_strdup (error->message);
  g_task_report_error (self, emit_trouble, NULL, report, g_error_copy (error));
}

McDelta
mc_vault_get_delta (McVault *self, McChunkId id)
{
  g_autoptr (GError) error = NULL;
  const McDelta *delta = mc_deltas_find (self->logbook->recent, id);

  if (delta == NULL)
    delta = mc_region_cache_find (&self->regions, self->folder, id, &error);
  report (self, error);
  return delta != NULL ? *delta : (McDelta){ id, .lit = mc_chunk_id_equal (id, MC_HOME) };
}

void
mc_vault_put_delta (McVault *self, const McDelta *delta)
{
  const McDelta before = mc_vault_get_delta (self, delta->id);
  McDelta *recent = mc_deltas_find (self->logbook->recent, delta->id);

  if (recent != NULL)
    *recent = *delta;
  else if (!mc_delta_equal (delta, &before))
    g_array_append_vals (self->logbook->recent, delta, 1);
}

static GArray *
deltas_left_behind (const McLogbook *logbook)
{
  GArray *deltas = mc_deltas_new ();

  for (guint i = 0; i < logbook->recent->len; i++)
    {
      const McDelta *delta = &g_array_index (logbook->recent, McDelta, i);

      if (ABS (delta->id.x - logbook->lamp.x) > 1 || ABS (delta->id.y - logbook->lamp.y) > 1)
        g_array_append_vals (deltas, delta, 1);
    }
  return deltas;
}

static void
file_in_regions (Save *save, const char *folder)
{
  g_autoptr (GArray) waiting = deltas_left_behind (save->logbook);

  while (waiting->len > 0)
    {
      const McChunkId region = mc_region_of (g_array_index (waiting, McDelta, 0).id);
      const gboolean written =
          mc_region_update (folder, region, waiting, save->error == NULL ? &save->error : NULL);

      for (guint i = waiting->len; i-- > 0;)
        if (mc_chunk_id_equal (mc_region_of (g_array_index (waiting, McDelta, i).id), region))
          {
            g_array_append_vals (save->filed, &g_array_index (waiting, McDelta, i), written);
            g_array_remove_index_fast (waiting, i);
          }
    }
}

static Save *
begin_save (McVault *self)
{
  Save *save = g_new0 (Save, 1);

  *save = (Save){ mc_logbook_copy (self->logbook), ++self->revision, mc_deltas_new () };
  g_clear_handle_id (&self->save_timeout, g_source_remove);
  return save;
}

/* Runs in any thread. A save that a later one has overtaken does nothing. */
static void
write_save (McVault *self, Save *save)
{
  g_mutex_lock (&self->writing);
  if (save->revision > self->written_revision)
    {
      self->written_revision = save->revision;
      save->committed = mc_logbook_write (save->logbook, self->folder, &save->error);
      if (save->committed)
        file_in_regions (save, self->folder);
    }
  g_mutex_unlock (&self->writing);
}

static void
forget_filed (McVault *self, const McDelta *filed)
{
  GArray *recent = self->logbook->recent;
  const McDelta *now = mc_deltas_find (recent, filed->id);

  mc_region_cache_merge (&self->regions, filed);
  if (now != NULL && mc_delta_equal (now, filed))
    g_array_remove_index_fast (recent, now - &g_array_index (recent, McDelta, 0));
}

static void
finish_save (McVault *self, const Save *save)
{
  for (guint i = 0; i < save->filed->len; i++)
    forget_filed (self, &g_array_index (save->filed, McDelta, i));
  if (save->committed)
    self->saved_revision = MAX (self->saved_revision, save->revision);
  if (save->committed && save->error == NULL)
    g_clear_pointer (&self->last_trouble, g_free);
}

static void
save_in_thread (GTask *task, gpointer vault, gpointer save, GCancellable *cancellable)
{
  write_save (vault, save);
  g_task_return_boolean (task, TRUE);
}

static void
on_saved (GObject *vault, GAsyncResult *result, gpointer data)
{
  McVault *self = MC_VAULT (vault);
  const Save *save = g_task_get_task_data (G_TASK (result));

  self->saving = FALSE;
  finish_save (self, save);
  report (self, save->error);
}

static gboolean
on_save_due (gpointer data)
{
  McVault *self = data;

  if (self->saving)
    return G_SOURCE_CONTINUE;

  g_autoptr (GTask) task = g_task_new (self, NULL, on_saved, NULL);
  self->saving = TRUE;
  g_task_set_task_data (task, begin_save (self), (GDestroyNotify) save_free);
  g_task_run_in_thread (task, save_in_thread);
  return G_SOURCE_REMOVE;
}

void
mc_vault_touch (McVault *self)
{
  self->revision++;
  if (self->save_timeout == 0)
    self->save_timeout = g_timeout_add (SAVE_DELAY_MS, on_save_due, self);
}

gboolean
mc_vault_flush (McVault *self, GError **error)
{
  if (self->saved_revision == self->revision)
    return TRUE;

  g_autoptr (Save) save = begin_save (self);
  write_save (self, save);
  finish_save (self, save);
  if (save->committed)
    report (self, save->error); /* nothing is lost: the logbook has what a region refused */
  else
    g_propagate_error (error, g_steal_pointer (&save->error));
  return save->committed;
}

McLock *
mc_vault_lock (const char *folder, GError **error)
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

McVault *
mc_vault_open (const char *folder, GError **error)
{
  g_autoptr (McVault) self = g_object_new (MC_TYPE_VAULT, NULL);
  g_autoptr (GError) open_error = NULL;

  self->folder = g_strdup (folder);
  /* Taking the lock would make the folder of a deleted world again. */
  if (g_file_test (folder, G_FILE_TEST_IS_DIR))
    self->lock = mc_vault_lock (folder, &open_error);
  if (self->lock != NULL)
    self->logbook = mc_logbook_read_or_recover (folder, &open_error);
  if (self->logbook != NULL)
    {
      report (self, open_error);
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
mc_vault_close (McVault *self)
{
  mc_vault_flush (self, NULL);
  g_clear_pointer (&self->lock, mc_lock_free);
}

McLogbook *
mc_vault_get_logbook (McVault *self)
{
  return self->logbook;
}

static void
mc_vault_finalize (GObject *object)
{
  McVault *self = MC_VAULT (object);

  mc_region_cache_clear (&self->regions);
  g_clear_pointer (&self->logbook, mc_logbook_free);
  g_clear_pointer (&self->lock, mc_lock_free);
  g_mutex_clear (&self->writing);
  g_free (self->folder);
  g_free (self->last_trouble);
  G_OBJECT_CLASS (mc_vault_parent_class)->finalize (object);
}

static void
mc_vault_class_init (McVaultClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_vault_finalize;
  trouble_signal = g_signal_new ("trouble", MC_TYPE_VAULT, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mc_vault_init (McVault *self)
{
  g_mutex_init (&self->writing);
}
