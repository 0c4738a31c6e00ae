#include "mc-write-queue.h"

#include "mc-trouble.h"

typedef struct
{
  const McWriteSteps *steps;
  char *name;
  gpointer job;
  GError *error; /* (nullable): of the last try */
} Item;

struct _McWriteQueue
{
  const McWriteSteps *steps;
  GHashTable *failed; /* a name to the Item that was tried last under it, if that failed */
  GThread *thread;    /* (nullable); it ends when nothing waits */

  GMutex mutex; /* guards the rest */
  GQueue waiting, tried;
  gboolean is_working;
  guint finish_source;
};

static void
free_item (gpointer data)
{
  Item *item = data;

  item->steps->free (item->job);
  g_clear_error (&item->error);
  g_free (item->name);
  g_free (item);
}

static void
finish_item (McWriteQueue *self, Item *item, gboolean reports)
{
  if (self->steps->finish != NULL)
    self->steps->finish (item->job, item->error);
  if (item->error == NULL)
    {
      g_hash_table_remove (self->failed, item->name);
      free_item (item);
      return;
    }

  const Item *earlier = g_hash_table_lookup (self->failed, item->name);
  if (reports && (earlier == NULL || !g_str_equal (earlier->error->message, item->error->message)))
    mc_trouble_report (item->error);
  g_hash_table_replace (self->failed, item->name, item);
}

static void
finish_tried (McWriteQueue *self, gboolean reports)
{
  g_mutex_lock (&self->mutex);
  GQueue tried = self->tried;
  g_queue_init (&self->tried);
  g_clear_handle_id (&self->finish_source, g_source_remove);
  g_mutex_unlock (&self->mutex);

  while (tried.length > 0)
    finish_item (self, g_queue_pop_head (&tried), reports);
}

static void
clear_queue (gpointer data)
{
  McWriteQueue *self = data;

  g_hash_table_unref (self->failed);
  g_mutex_clear (&self->mutex);
}

/* Finishing a job may free the queue's owner. */
static void
finish_from_main_loop (gpointer self)
{
  finish_tried (g_rc_box_acquire (self), TRUE);
  g_rc_box_release_full (self, clear_queue);
}

static gpointer
work (gpointer data)
{
  McWriteQueue *self = data;

  g_mutex_lock (&self->mutex);
  while (self->waiting.length > 0)
    {
      Item *item = g_queue_pop_head (&self->waiting);

      g_mutex_unlock (&self->mutex);
      self->steps->write (item->job, &item->error);
      g_mutex_lock (&self->mutex);
      g_queue_push_tail (&self->tried, item);
      if (self->finish_source == 0)
        self->finish_source = g_idle_add_once (finish_from_main_loop, self);
    }
  self->is_working = FALSE;
  g_mutex_unlock (&self->mutex);
  return NULL;
}

static int
compare_names (gconstpointer item, gconstpointer name)
{
  return strcmp (((const Item *) item)->name, name);
}

void
mc_write_queue_add (McWriteQueue *self, const char *name, gpointer job)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  GList *outdated = g_queue_find_custom (&self->waiting, name, compare_names);

  if (outdated != NULL)
    {
      free_item (outdated->data);
      g_queue_delete_link (&self->waiting, outdated);
    }
  g_queue_push_tail (&self->waiting,
                     g_memdup2 (&(Item){ self->steps, g_strdup (name), job }, sizeof (Item)));
  if (self->is_working)
    return;
  self->is_working = TRUE;
  g_clear_pointer (&self->thread, g_thread_join);
  self->thread = g_thread_new ("write-queue", work, self);
}

/* Finishing a job may add another. */
static void
wait_for_jobs (McWriteQueue *self, gboolean reports)
{
  while (self->thread != NULL)
    {
      g_clear_pointer (&self->thread, g_thread_join);
      finish_tried (self, reports);
    }
}

static gboolean
try_again (gpointer name, gpointer data, gpointer unused)
{
  Item *item = data;
  GError *error = NULL;

  item->steps->write (item->job, &error);
  if (item->steps->finish != NULL)
    item->steps->finish (item->job, error);
  g_error_free (item->error);
  item->error = error;
  return error == NULL;
}

gboolean
mc_write_queue_flush (McWriteQueue *self, GError **error)
{
  GHashTableIter iter;
  const Item *failed = NULL;

  wait_for_jobs (self, error == NULL);
  g_hash_table_foreach_remove (self->failed, try_again, NULL);
  wait_for_jobs (self, error == NULL);

  g_hash_table_iter_init (&iter, self->failed);
  if (g_hash_table_iter_next (&iter, NULL, (gpointer *) &failed))
    g_propagate_error (error, g_error_copy (failed->error));
  return failed == NULL;
}

McWriteQueue *
mc_write_queue_new (const McWriteSteps *steps)
{
  McWriteQueue *self = g_rc_box_new0 (McWriteQueue);

  self->steps = steps;
  self->failed = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, free_item);
  g_mutex_init (&self->mutex);
  return self;
}

void
mc_write_queue_free (McWriteQueue *self)
{
  mc_write_queue_flush (self, NULL);
  g_rc_box_release_full (self, clear_queue);
}
