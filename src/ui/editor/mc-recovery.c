#include "mc-recovery.h"

#include "mc-paths.h"
#include "mc-save.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FORMAT_VERSION 1
#define SUFFIX ".json"
#define LOCK_SUFFIX ".lock"

struct _McRecovery
{
  GObject parent_instance;

  char *path, *lock_path;
  GCancellable *storing; /* (nullable) */

  GMutex mutex; /* guards the lock and the file */
  McLock *lock; /* held while the file exists */
};

G_DEFINE_FINAL_TYPE (McRecovery, mc_recovery, G_TYPE_OBJECT)

void
mc_unsaved_free (McUnsaved *self)
{
  g_free (self->text);
  g_free (self->path);
  g_free (self->checksum);
  g_free (self);
}

static void
release (McRecovery *self)
{
  if (self->lock != NULL && !g_file_test (self->path, G_FILE_TEST_EXISTS))
    (void) g_remove (self->lock_path);
  g_clear_pointer (&self->lock, mc_lock_free);
}

static void
mc_recovery_finalize (GObject *object)
{
  McRecovery *self = MC_RECOVERY (object);

  release (self);
  g_clear_object (&self->storing);
  g_mutex_clear (&self->mutex);
  g_free (self->path);
  g_free (self->lock_path);
  G_OBJECT_CLASS (mc_recovery_parent_class)->finalize (object);
}

static void
mc_recovery_class_init (McRecoveryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_recovery_finalize;
}

static void
mc_recovery_init (McRecovery *self)
{
  g_mutex_init (&self->mutex);
}

static McRecovery *
new_for_name (const char *name)
{
  McRecovery *self = g_object_new (MC_TYPE_RECOVERY, NULL);

  self->path = mc_path (MC_FOLDER_DRAFTS, name);
  self->lock_path = g_strconcat (self->path, LOCK_SUFFIX, NULL);
  return self;
}

McRecovery *
mc_recovery_new (void)
{
  g_autofree char *unique = g_uuid_string_random ();
  /* The time comes first, so that names sort by age. */
  g_autofree char *name =
      g_strdup_printf ("%020" G_GINT64_FORMAT "-%.8s" SUFFIX, g_get_real_time (), unique);

  return new_for_name (name);
}

static gboolean
take_lock (McRecovery *self, GError **error)
{
  if (self->lock == NULL)
    self->lock = mc_lock_take (self->lock_path, FALSE, error);
  return self->lock != NULL;
}

static gboolean
read_unsaved (JsonObject *object, gpointer data)
{
  McUnsaved *unsaved = data;
  const char *uri = mc_json_get_string (object, "file");

  unsaved->text = g_strdup (mc_json_get_string (object, "text"));
  unsaved->path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  unsaved->checksum = g_strdup (mc_json_get_string (object, "checksum"));
  return unsaved->text != NULL;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) b, *(char *const *) a);
}

static GPtrArray *
list_names (void)
{
  g_autofree char *folder = mc_path (MC_FOLDER_DRAFTS, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);

  for (const char *name; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    if (g_str_has_suffix (name, SUFFIX))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_newest_first);
  return names;
}

gboolean
mc_recovery_is_waiting (void)
{
  g_autoptr (GPtrArray) names = list_names ();

  for (guint i = 0; i < names->len; i++)
    {
      g_autoptr (McRecovery) self = new_for_name (names->pdata[i]);
      if (take_lock (self, NULL))
        return TRUE;
    }
  return FALSE;
}

/* Returns: (transfer full) (nullable): NULL with @error unset if the file is in use or gone. */
static McRecovery *
try_to_adopt (const char *name, McUnsaved **unsaved, GError **error)
{
  g_autoptr (McRecovery) self = new_for_name (name);
  g_autoptr (McUnsaved) stored = g_new0 (McUnsaved, 1);

  if (!take_lock (self, NULL)
      || !mc_save_read_json (self->path, FORMAT_VERSION, read_unsaved, stored, error))
    return NULL;
  *unsaved = g_steal_pointer (&stored);
  return g_steal_pointer (&self);
}

McRecovery *
mc_recovery_adopt (McUnsaved **unsaved, GError **error)
{
  g_autoptr (GPtrArray) names = list_names ();
  g_autoptr (GError) reason = g_error_new_literal (G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                                                   _ ("There is no unsaved level to recover."));

  /* A file that has to stay where it is must not hide the ones after it. */
  for (guint i = 0;
       i < names->len && !g_error_matches (reason, MC_SAVE_ERROR, MC_SAVE_ERROR_DAMAGED); i++)
    {
      GError *failure = NULL;
      McRecovery *self = try_to_adopt (names->pdata[i], unsaved, &failure);
      if (self != NULL)
        return self;
      if (failure != NULL)
        {
          g_error_free (reason);
          reason = failure;
        }
    }
  g_propagate_error (error, g_steal_pointer (&reason));
  return NULL;
}

static gboolean
write_unsaved (McRecovery *self, const McUnsaved *unsaved, GError **error)
{
  g_autoptr (JsonObject) object = json_object_new ();
  /* JSON is UTF-8, and a file name need not be. */
  g_autofree char *uri =
      unsaved->path != NULL ? g_filename_to_uri (unsaved->path, NULL, NULL) : NULL;

  json_object_set_string_member (object, "text", unsaved->text);
  if (uri != NULL)
    json_object_set_string_member (object, "file", uri);
  if (unsaved->checksum != NULL)
    json_object_set_string_member (object, "checksum", unsaved->checksum);
  return take_lock (self, error) && mc_save_write_json (self->path, FORMAT_VERSION, object, error);
}

static void
store_in_thread (GTask *task, gpointer source, gpointer unsaved, GCancellable *cancellable)
{
  McRecovery *self = source;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  GError *error = NULL;

  if (g_cancellable_set_error_if_cancelled (cancellable, &error)
      || !write_unsaved (self, unsaved, &error))
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
call_off_store (McRecovery *self)
{
  g_cancellable_cancel (self->storing);
  g_clear_object (&self->storing);
}

void
mc_recovery_store_async (McRecovery *self, McUnsaved *unsaved, GAsyncReadyCallback done,
                         gpointer data)
{
  call_off_store (self);
  self->storing = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (self, self->storing, done, data);
  g_task_set_task_data (task, unsaved, (GDestroyNotify) mc_unsaved_free);
  g_task_run_in_thread (task, store_in_thread);
}

gboolean
mc_recovery_store (McRecovery *self, McUnsaved *unsaved, GError **error)
{
  g_autoptr (McUnsaved) taken = unsaved;

  call_off_store (self);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  return write_unsaved (self, taken, error);
}

void
mc_recovery_discard (McRecovery *self)
{
  call_off_store (self);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  if (self->lock != NULL)
    mc_save_delete_json (self->path, FORMAT_VERSION, NULL);
  release (self);
}
