#include "mc-autosave.h"

#include "mc-write-queue.h"

#include <glib/gi18n.h>

#define DELAY_MS 300

struct _McAutosave
{
  McRecovery *recovery; /* only the jobs use it */
  McWriteQueue *writes;
  McUnsaved *unsaved; /* (nullable): waits for the timer */
  guint timer;
};

typedef struct
{
  McRecovery *recovery;
  McUnsaved *unsaved; /* NULL to delete the file */
} Job;

static gboolean
write_job (gpointer data, GError **error)
{
  const Job *job = data;
  g_autoptr (GError) failure = NULL;

  if (job->unsaved == NULL)
    return mc_recovery_discard (job->recovery, error);
  if (mc_recovery_store (job->recovery, job->unsaved, &failure))
    return TRUE;
  /* Translators: %s is the reason, a sentence of its own. */
  g_set_error (error, failure->domain, failure->code,
               _ ("Unsaved work would not survive a crash. %s"), failure->message);
  return FALSE;
}

static void
free_job (gpointer job)
{
  g_clear_pointer (&((Job *) job)->unsaved, mc_unsaved_unref);
  g_free (job);
}

static void
queue_write (gpointer data)
{
  McAutosave *self = data;
  const Job job = { self->recovery, g_steal_pointer (&self->unsaved) };

  g_clear_handle_id (&self->timer, g_source_remove);
  mc_write_queue_add (self->writes, "draft", g_memdup2 (&job, sizeof job));
}

McAutosave *
mc_autosave_new (McRecovery *recovery)
{
  static const McWriteSteps steps = { write_job, NULL, free_job };
  const McAutosave self = { recovery, mc_write_queue_new (&steps) };

  return g_memdup2 (&self, sizeof self);
}

void
mc_autosave_keep (McAutosave *self, McUnsaved *unsaved)
{
  g_clear_pointer (&self->unsaved, mc_unsaved_unref);
  self->unsaved = unsaved;
  if (self->timer == 0)
    self->timer = g_timeout_add_once (DELAY_MS, queue_write, self);
}

/* Waits for the deletion. Otherwise a crash just after saving would offer outdated work. */
void
mc_autosave_discard (McAutosave *self)
{
  g_clear_pointer (&self->unsaved, mc_unsaved_unref);
  queue_write (self);
  mc_write_queue_flush (self->writes, NULL);
}

void
mc_autosave_free (McAutosave *self)
{
  if (self->unsaved != NULL)
    queue_write (self);
  mc_write_queue_free (self->writes);
  mc_recovery_free (self->recovery);
  g_free (self);
}
