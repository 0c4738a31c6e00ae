#include "mc-recovery.h"

#include "mc-draft.h"
#include "mc-lock.h"
#include "mc-paths.h"
#include "mc-save-json.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define FORMAT_VERSION 1
#define SUFFIX ".json"
#define LOCK_SUFFIX ".lock"

struct _McRecovery
{
  char *path, *lock_path;
  McLock *lock; /* held while the file exists */
};

McUnsaved *
mc_unsaved_new (const char *text, const char *path, const char *checksum)
{
  McUnsaved unsaved = { g_strdup (text), g_strdup (path), g_strdup (checksum) };

  return g_atomic_rc_box_dup (sizeof unsaved, &unsaved);
}

McUnsaved *
mc_unsaved_ref (McUnsaved *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_unsaved (gpointer data)
{
  McUnsaved *self = data;

  g_free (self->text);
  g_free (self->path);
  g_free (self->checksum);
}

void
mc_unsaved_unref (McUnsaved *self)
{
  g_atomic_rc_box_release_full (self, clear_unsaved);
}

static void
release (McRecovery *self)
{
  if (self->lock != NULL && !g_file_test (self->path, G_FILE_TEST_EXISTS))
    (void) g_remove (self->lock_path);
  g_clear_pointer (&self->lock, mc_lock_free);
}

void
mc_recovery_free (McRecovery *self)
{
  release (self);
  g_free (self->path);
  g_free (self->lock_path);
  g_free (self);
}

static McRecovery *
new_for_name (const char *name)
{
  McRecovery *self = g_new0 (McRecovery, 1);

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

/* A text that the editor refuses counts as damage, or it would be offered for ever. */
static gboolean
read_unsaved (JsonObject *object, gpointer data)
{
  McUnsaved **unsaved = data;
  const char *text = mc_json_get_string (object, "text");
  const char *uri = mc_json_get_string (object, "file");
  g_autofree char *path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
  g_autoptr (McDraft) draft = text != NULL ? mc_draft_new (text, -1, NULL) : NULL;

  if (draft != NULL)
    *unsaved = mc_unsaved_new (text, path, mc_json_get_string (object, "checksum"));
  return draft != NULL;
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

  if (!take_lock (self, NULL)
      || !mc_save_read_json (self->path, FORMAT_VERSION, read_unsaved, unsaved, error))
    return NULL;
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

gboolean
mc_recovery_store (McRecovery *self, const McUnsaved *unsaved, GError **error)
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

gboolean
mc_recovery_discard (McRecovery *self, GError **error)
{
  if (self->lock != NULL && !mc_save_delete_json (self->path, FORMAT_VERSION, error))
    return FALSE;
  release (self);
  return TRUE;
}
