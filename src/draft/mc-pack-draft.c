#include "mc-pack-draft.h"

struct _McPackDraft
{
  GObject parent_instance;

  McSettings *settings; /* (nullable) */
  char *folder;
  McPackListing *listing; /* (nullable) */
  McPackHistory *history;
  gboolean is_watched;
  GFileMonitor *monitor;
  GCancellable *reading; /* (nullable) */
  gboolean changed_while_reading;
};

typedef struct
{
  char *folder;
  McPackListing *known; /* (nullable) */
} Request;

G_DEFINE_FINAL_TYPE (McPackDraft, mc_pack_draft, G_TYPE_OBJECT)

static guint changed_signal;

static void
request_free (Request *request)
{
  g_free (request->folder);
  g_clear_pointer (&request->known, mc_pack_listing_unref);
  g_free (request);
}

static void
stop_reading (McPackDraft *self)
{
  g_cancellable_cancel (self->reading);
  g_clear_object (&self->reading);
}

/* Takes @fresh. Returns: whether it is news, and so has been announced. */
static gboolean
take_listing (McPackDraft *self, McPackListing *fresh)
{
  const gboolean is_news = self->listing == NULL || !mc_pack_listing_equal (self->listing, fresh);
  g_autoptr (McPackListing) dropped = is_news ? self->listing : fresh;

  if (is_news)
    {
      self->listing = fresh;
      g_signal_emit (self, changed_signal, 0);
    }
  return is_news;
}

static void
read_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;

  g_task_return_pointer (task, mc_pack_listing_read (request->folder, request->known),
                         (GDestroyNotify) mc_pack_listing_unref);
}

static void
on_read (GObject *source, GAsyncResult *result, gpointer data)
{
  McPackListing *fresh = g_task_propagate_pointer (G_TASK (result), NULL);
  McPackDraft *self = data;

  if (fresh == NULL)
    return;
  g_clear_object (&self->reading);
  take_listing (self, fresh);
  if (self->changed_while_reading)
    mc_pack_draft_watch (self);
}

/* GIO would poll for a folder that is missing. */
static void
ensure_monitor (McPackDraft *self)
{
  g_autoptr (GFile) folder = g_file_new_for_path (self->folder);

  if (!self->is_watched || self->monitor != NULL || !g_file_test (self->folder, G_FILE_TEST_IS_DIR))
    return;
  self->monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (mc_pack_draft_watch), self,
                             G_CONNECT_SWAPPED);
}

void
mc_pack_draft_watch (McPackDraft *self)
{
  self->is_watched = TRUE;
  self->changed_while_reading = self->reading != NULL;
  ensure_monitor (self);
  if (self->reading != NULL)
    return;
  self->reading = g_cancellable_new ();

  const Request request = { g_strdup (self->folder),
                            self->listing != NULL ? mc_pack_listing_ref (self->listing) : NULL };
  /* The task does not hold the draft, so that dropping the draft cancels it. */
  g_autoptr (GTask) task = g_task_new (NULL, self->reading, on_read, self);
  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), (GDestroyNotify) request_free);
  g_task_run_in_thread (task, read_in_thread);
}

static gboolean
read_now (McPackDraft *self)
{
  stop_reading (self);
  ensure_monitor (self);
  return take_listing (self, mc_pack_listing_read (self->folder, self->listing));
}

McPackListing *
mc_pack_draft_read (McPackDraft *self)
{
  read_now (self);
  return self->listing;
}

static void
finish_edit (McPackDraft *self)
{
  if (!read_now (self))
    g_signal_emit (self, changed_signal, 0);
}

static void
begin_history (McPackDraft *self)
{
  g_clear_object (&self->history);
  self->history = mc_pack_history_new ();
  g_signal_connect_object (self->history, "changed", G_CALLBACK (finish_edit), self,
                           G_CONNECT_SWAPPED);
}

McPackHistory *
mc_pack_draft_get_history (McPackDraft *self)
{
  return self->history;
}

const char *
mc_pack_draft_describe_last_edit (McPackDraft *self)
{
  const McPackStep *step = mc_pack_history_get_last (self->history);

  return step != NULL ? step->summary : NULL;
}

void
mc_pack_draft_set_folder (McPackDraft *self, const char *folder)
{
  if (g_str_equal (folder, self->folder))
    return;
  stop_reading (self);
  g_free (self->folder);
  self->folder = g_strdup (folder);
  self->is_watched = FALSE;
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->listing, mc_pack_listing_unref);
  begin_history (self);
  g_signal_emit (self, changed_signal, 0);
}

const char *
mc_pack_draft_get_folder (McPackDraft *self)
{
  return self->folder;
}

McPackListing *
mc_pack_draft_get_listing (McPackDraft *self)
{
  return self->listing;
}

McSettings *
mc_pack_draft_get_settings (McPackDraft *self)
{
  return self->settings;
}

static void
mc_pack_draft_finalize (GObject *object)
{
  McPackDraft *self = MC_PACK_DRAFT (object);

  stop_reading (self);
  g_clear_object (&self->monitor);
  g_clear_pointer (&self->listing, mc_pack_listing_unref);
  g_object_unref (self->history);
  g_free (self->folder);
  G_OBJECT_CLASS (mc_pack_draft_parent_class)->finalize (object);
}

static void
mc_pack_draft_class_init (McPackDraftClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_pack_draft_finalize;
  changed_signal = g_signal_new ("changed", MC_TYPE_PACK_DRAFT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mc_pack_draft_init (McPackDraft *self)
{
  begin_history (self);
}

McPackDraft *
mc_pack_draft_new (McSettings *settings, const char *folder)
{
  McPackDraft *self = g_object_new (MC_TYPE_PACK_DRAFT, NULL);

  self->settings = settings;
  self->folder = g_strdup (folder);
  return self;
}
