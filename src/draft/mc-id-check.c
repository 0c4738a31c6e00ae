#include "mc-id-check.h"

#include "mc-level-files.h"
#include "mc-level-reader.h"
#include "mc-pack-ids.h"

struct _McIdCheck
{
  GObject parent_instance;

  McDocument *document;
  char *path; /* with `id`, what is being checked, or was */
  int id;
  GFileMonitor *monitor;
  GCancellable *checking;
  McProblem problem; /* with no message if there is none */
};

typedef struct
{
  int id;
  char path[];
} Search;

G_DEFINE_FINAL_TYPE (McIdCheck, mc_id_check, G_TYPE_OBJECT)

static guint checked_signal;

static void
search_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Search *search = data;

  if (!g_task_return_error_if_cancelled (task))
    g_task_return_pointer (task, mc_pack_find_rival (search->path, search->id), g_free);
}

static void
on_searched (GObject *source, GAsyncResult *result, gpointer data)
{
  McIdCheck *self = data;

  if (g_task_had_error (G_TASK (result)))
    return;

  g_autofree char *rival = g_task_propagate_pointer (G_TASK (result), NULL);
  const gboolean is_in_pack = mc_level_files_is_pack (mc_document_get_folder (self->document));

  g_free (self->problem.message);
  self->problem =
      (McProblem){ is_in_pack ? MC_SEVERITY_ERROR : MC_SEVERITY_WARNING, MC_WHOLE_FILE,
                   rival != NULL ? mc_level_files_describe_rival (rival, self->id) : NULL };
  g_signal_emit (self, checked_signal, 0);
}

void
mc_id_check_again (McIdCheck *self)
{
  const gsize size = strlen (self->path) + 1;
  Search *search = g_malloc (sizeof (Search) + size);

  search->id = self->id;
  memcpy (search->path, self->path, size);
  g_cancellable_cancel (self->checking);
  g_clear_object (&self->checking);
  self->checking = g_cancellable_new ();

  /* The task does not hold the check, so that dropping the check cancels it. */
  g_autoptr (GTask) task = g_task_new (NULL, self->checking, on_searched, self);
  g_task_set_task_data (task, search, g_free);
  g_task_run_in_thread (task, search_in_thread);
}

static void
on_folder_changed (McIdCheck *self, GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  if (mc_is_level_file_name (name))
    mc_id_check_again (self);
}

static void
watch_folder (McIdCheck *self)
{
  g_autoptr (GFile) folder = g_file_new_for_path (mc_document_get_folder (self->document));

  g_clear_object (&self->monitor);
  self->monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (on_folder_changed), self,
                             G_CONNECT_SWAPPED);
}

static void
follow_document (McIdCheck *self)
{
  const char *path = mc_document_get_path (self->document);
  g_autofree char *old_path = self->path;
  const int old_id = self->id;

  self->id = mc_document_get_id (self->document);
  /* A level that has no file yet is none of the files in its folder. */
  self->path = path != NULL ? g_strdup (path)
                            : g_strconcat (mc_document_get_folder (self->document), "/", NULL);

  const gboolean has_moved = g_strcmp0 (old_path, self->path) != 0;
  if (has_moved)
    watch_folder (self);
  if (has_moved || self->id != old_id)
    mc_id_check_again (self);
}

static void
mc_id_check_finalize (GObject *object)
{
  McIdCheck *self = MC_ID_CHECK (object);

  g_cancellable_cancel (self->checking);
  g_object_unref (self->checking);
  g_clear_object (&self->monitor);
  g_object_unref (self->document);
  g_free (self->path);
  g_free (self->problem.message);
  G_OBJECT_CLASS (mc_id_check_parent_class)->finalize (object);
}

static void
mc_id_check_class_init (McIdCheckClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_id_check_finalize;
  checked_signal = g_signal_new ("checked", MC_TYPE_ID_CHECK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
mc_id_check_init (McIdCheck *self)
{
}

McIdCheck *
mc_id_check_new (McDocument *document)
{
  McIdCheck *self = g_object_new (MC_TYPE_ID_CHECK, NULL);

  self->document = g_object_ref (document);
  g_signal_connect_object (document, "changed", G_CALLBACK (follow_document), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (mc_document_get_draft (document), "changed",
                           G_CALLBACK (follow_document), self, G_CONNECT_SWAPPED);
  follow_document (self);
  return self;
}

const McProblem *
mc_id_check_get_problem (McIdCheck *self)
{
  return self->problem.message != NULL ? &self->problem : NULL;
}
