#include "mc-check-batch.h"
#include "mc-pack-folder.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#define PATIENCE (G_TIME_SPAN_SECOND / 2)
#define PROGRESS_INTERVAL (G_TIME_SPAN_SECOND / 10)
#define ERASE_LINE "\r\033[K"

struct _McCheckBatch
{
  const GArray *files;
  McCheckDepth depth;
  double timeout;
  GThreadPool *pool;
  GAsyncQueue *finished; /* Result, in any order */
  McLevelCheck **checks; /* for each file, once it has come out of the queue */
  guint n_finished, n_taken;
  /* Ids are given out in the order of each folder, whatever the order of the operands. */
  GPtrArray *by_folder; /* McFoundFile */
  guint n_settled;
  gboolean *is_settled;    /* for each file */
  GHashTable *first_of_id; /* "folder:id" to the path of the file that keeps it */
  gint64 progress_due;
  gboolean progress_shown;
};

typedef struct
{
  guint index;
  McLevelCheck *check;
} Result;

static guint
index_of (const McCheckBatch *self, const McFoundFile *file)
{
  return file - &g_array_index (self->files, McFoundFile, 0);
}

static void
check_in_thread (gpointer file, gpointer data)
{
  McCheckBatch *self = data;
  const McFoundFile *found = file;
  Result *result = g_new (Result, 1);

  result->index = index_of (self, found);
  result->check = found->packed != NULL ? mc_level_check_new_packed (found->packed)
                                        : mc_level_check_new (found->path);
  if (self->depth != MC_CHECK_FORM)
    mc_level_check_solve (result->check, self->depth == MC_CHECK_WIN ? 1 : 2, self->timeout);
  if (self->depth == MC_CHECK_ONE_BEST_WIN)
    mc_level_check_demand_unique (result->check);
  g_async_queue_push (self->finished, result);
}

static int
compare_found (gconstpointer a, gconstpointer b)
{
  const McFoundFile *first = *(McFoundFile *const *) a, *second = *(McFoundFile *const *) b;

  return first->folder != second->folder ? (int) (first->folder - second->folder)
                                         : mc_compare_file_names (first->path, second->path);
}

McCheckBatch *
mc_check_batch_new (const GArray *files, McCheckDepth depth, double timeout)
{
  McCheckBatch *self = g_new0 (McCheckBatch, 1);

  self->files = files;
  self->depth = depth;
  self->timeout = timeout;
  self->by_folder = g_ptr_array_sized_new (files->len);
  self->is_settled = g_new0 (gboolean, files->len);
  self->first_of_id = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->finished = g_async_queue_new ();
  self->checks = g_new0 (McLevelCheck *, files->len);
  self->progress_due = isatty (STDERR_FILENO) ? g_get_monotonic_time () + PATIENCE : G_MAXINT64;
  self->pool =
      g_thread_pool_new (check_in_thread, self, (int) g_get_num_processors (), FALSE, NULL);
  for (guint i = 0; i < files->len; i++)
    g_ptr_array_add (self->by_folder, &g_array_index (files, McFoundFile, i));
  g_ptr_array_sort (self->by_folder, compare_found);
  for (guint i = 0; i < files->len; i++)
    g_thread_pool_push (self->pool, self->by_folder->pdata[i], NULL);
  return self;
}

void
mc_check_batch_free (McCheckBatch *self)
{
  g_return_if_fail (self->n_taken == self->files->len);

  g_thread_pool_free (self->pool, FALSE, TRUE);
  g_async_queue_unref (self->finished);
  g_hash_table_unref (self->first_of_id);
  g_ptr_array_unref (self->by_folder);
  g_free (self->is_settled);
  g_free (self->checks);
  g_free (self);
}

static void
show_progress (McCheckBatch *self)
{
  g_autofree char *line =
      g_strdup_printf (_ ("Checking… %u of %u"), self->n_finished, self->files->len);

  (void) fprintf (stderr, ERASE_LINE "%s", line);
  self->progress_shown = TRUE;
  self->progress_due = g_get_monotonic_time () + PROGRESS_INTERVAL;
}

static void
hide_progress (McCheckBatch *self)
{
  if (self->progress_shown)
    (void) fputs (ERASE_LINE, stderr);
  self->progress_shown = FALSE;
}

static void
collect_result (McCheckBatch *self)
{
  g_autofree Result *result = g_async_queue_timeout_pop (self->finished, PROGRESS_INTERVAL);

  if (result == NULL)
    return;
  self->checks[result->index] = result->check;
  self->n_finished++;
}

/* Returns: whether the level keeps its id. */
static gboolean
claim_id (McCheckBatch *self, const McFoundFile *file, McLevelCheck *check)
{
  g_autofree char *key = g_strdup_printf ("%u:%d", file->folder, check->level->id);
  const char *earlier = g_hash_table_lookup (self->first_of_id, key);

  if (earlier != NULL)
    mc_level_check_reject_id (check, earlier);
  else
    g_hash_table_insert (self->first_of_id, g_steal_pointer (&key), file->path);
  return earlier == NULL;
}

static void
settle_next (McCheckBatch *self)
{
  const McFoundFile *file = self->by_folder->pdata[self->n_settled++];
  McLevelCheck **check = &self->checks[index_of (self, file)];

  while (*check == NULL)
    {
      if (g_get_monotonic_time () >= self->progress_due)
        show_progress (self);
      collect_result (self);
    }
  if (((*check)->level == NULL || claim_id (self, file, *check)) && file->is_repeat)
    g_clear_pointer (check, mc_level_check_free);
  self->is_settled[index_of (self, file)] = TRUE;
}

McLevelCheck *
mc_check_batch_take_next (McCheckBatch *self)
{
  while (!self->is_settled[self->n_taken])
    settle_next (self);
  hide_progress (self);
  return self->checks[self->n_taken++];
}
