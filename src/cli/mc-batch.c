#include "mc-batch.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define PATIENCE (G_TIME_SPAN_SECOND / 2)
#define PROGRESS_INTERVAL (G_TIME_SPAN_SECOND / 10)
#define ERASE_LINE "\r\033[K"

struct _McBatch
{
  const GArray *files;
  double timeout;
  GThreadPool *pool;
  GAsyncQueue *finished; /* Result, in any order */
  McCheck **checks;      /* for each file, once it has come out of the queue */
  guint n_finished, n_taken;
  gint64 progress_due;
  gboolean progress_shown;
};

typedef struct
{
  guint index;
  McCheck *check;
} Result;

static void
check_in_thread (gpointer file, gpointer data)
{
  McBatch *self = data;
  const McFound *found = file;
  Result *result = g_new (Result, 1);

  result->index = found - &g_array_index (self->files, McFound, 0);
  result->check = mc_check_new (found->path);
  mc_check_solve (result->check, 1, self->timeout);
  g_async_queue_push (self->finished, result);
}

McBatch *
mc_batch_new (const GArray *files, double timeout)
{
  McBatch *self = g_new0 (McBatch, 1);

  self->files = files;
  self->timeout = timeout;
  self->finished = g_async_queue_new ();
  self->checks = g_new0 (McCheck *, files->len);
  self->progress_due = isatty (STDERR_FILENO) ? g_get_monotonic_time () + PATIENCE : G_MAXINT64;
  self->pool =
      g_thread_pool_new (check_in_thread, self, (int) g_get_num_processors (), FALSE, NULL);
  for (guint i = 0; i < files->len; i++)
    g_thread_pool_push (self->pool, &g_array_index (files, McFound, i), NULL);
  return self;
}

void
mc_batch_free (McBatch *self)
{
  g_return_if_fail (self->n_taken == self->files->len);

  g_thread_pool_free (self->pool, FALSE, TRUE);
  g_async_queue_unref (self->finished);
  g_free (self->checks);
  g_free (self);
}

static void
show_progress (McBatch *self)
{
  g_autofree char *line =
      g_strdup_printf (_ ("Checking… %u of %u"), self->n_finished, self->files->len);

  (void) fprintf (stderr, ERASE_LINE "%s", line);
  self->progress_shown = TRUE;
  self->progress_due = g_get_monotonic_time () + PROGRESS_INTERVAL;
}

static void
hide_progress (McBatch *self)
{
  if (self->progress_shown)
    (void) fputs (ERASE_LINE, stderr);
  self->progress_shown = FALSE;
}

static void
collect_result (McBatch *self)
{
  g_autofree Result *result = g_async_queue_timeout_pop (self->finished, PROGRESS_INTERVAL);

  if (result == NULL)
    return;
  self->checks[result->index] = result->check;
  self->n_finished++;
}

McCheck *
mc_batch_take_next (McBatch *self)
{
  while (self->checks[self->n_taken] == NULL)
    {
      if (g_get_monotonic_time () >= self->progress_due)
        show_progress (self);
      collect_result (self);
    }
  hide_progress (self);
  return self->checks[self->n_taken++];
}
