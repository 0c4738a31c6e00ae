#include "mc-autosave.h"

#include <gio/gio.h>

#define DELAY_MS 300

struct _McAutosave
{
  GObject parent_instance;

  McUnsaved *unsaved; /* (nullable) */
  guint timer;
  GCancellable *storing; /* (nullable) */
  gboolean is_failing;

  GMutex mutex;
  McRecovery *recovery; /* under the mutex; NULL once closed */
};

G_DEFINE_FINAL_TYPE (McAutosave, mc_autosave, G_TYPE_OBJECT)

static guint failed_signal;

/* A worker that has not begun writing by now never will. */
static void
call_off_store (McAutosave *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_cancellable_cancel (self->storing);
  g_clear_object (&self->storing);
}

static void
store_in_thread (GTask *task, gpointer source, gpointer unsaved, GCancellable *cancellable)
{
  McAutosave *self = source;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  GError *error = NULL;

  if (g_cancellable_set_error_if_cancelled (cancellable, &error)
      || !mc_recovery_store (self->recovery, unsaved, &error))
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
on_stored (GObject *source, GAsyncResult *result, gpointer data)
{
  McAutosave *self = MC_AUTOSAVE (source);
  g_autoptr (GError) error = NULL;
  const gboolean stored = g_task_propagate_boolean (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (!stored && !self->is_failing)
    g_signal_emit (self, failed_signal, 0, error->message);
  self->is_failing = !stored;
}

static void
store (gpointer data)
{
  McAutosave *self = data;

  self->timer = 0;
  call_off_store (self);
  self->storing = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (self, self->storing, on_stored, NULL);
  g_task_set_task_data (task, mc_unsaved_ref (self->unsaved), (GDestroyNotify) mc_unsaved_unref);
  g_task_run_in_thread (task, store_in_thread);
}

static void
mc_autosave_finalize (GObject *object)
{
  g_mutex_clear (&MC_AUTOSAVE (object)->mutex);
  G_OBJECT_CLASS (mc_autosave_parent_class)->finalize (object);
}

static void
mc_autosave_class_init (McAutosaveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_autosave_finalize;
  failed_signal = g_signal_new ("failed", MC_TYPE_AUTOSAVE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mc_autosave_init (McAutosave *self)
{
  g_mutex_init (&self->mutex);
}

McAutosave *
mc_autosave_new (McRecovery *recovery)
{
  McAutosave *self = g_object_new (MC_TYPE_AUTOSAVE, NULL);

  self->recovery = recovery;
  return self;
}

void
mc_autosave_keep (McAutosave *self, McUnsaved *unsaved)
{
  g_clear_pointer (&self->unsaved, mc_unsaved_unref);
  self->unsaved = unsaved;
  if (self->timer == 0)
    self->timer = g_timeout_add_once (DELAY_MS, store, self);
}

void
mc_autosave_discard (McAutosave *self)
{
  call_off_store (self);
  g_clear_pointer (&self->unsaved, mc_unsaved_unref);
  g_mutex_lock (&self->mutex);
  mc_recovery_discard (self->recovery);
  g_mutex_unlock (&self->mutex);
}

void
mc_autosave_close (McAutosave *self)
{
  g_autoptr (McUnsaved) unsaved = g_steal_pointer (&self->unsaved);

  call_off_store (self);
  g_mutex_lock (&self->mutex);
  if (unsaved != NULL)
    mc_recovery_store (self->recovery, unsaved, NULL);
  g_clear_pointer (&self->recovery, mc_recovery_free);
  g_mutex_unlock (&self->mutex);
  g_object_unref (self);
}
