#include "mc-shelf.h"

#include "mc-paths.h"
#include "mc-save-json.h"

#define LOOSE_PREFIX "loose-"
#define NAME_DIGITS 20

struct _McShelf
{
  GObject parent_instance;

  char *folder;
  GHashTable *known; /* a file's name to its McSavedAttempt, or to NULL if there is none */
  char *live_name;   /* (nullable): of the attempt put last, which is kept with its history */
  McAttempt *live;
  GThreadPool *writer; /* (nullable): one thread, so writes keep their order */

  GMutex mutex;          /* guards the rest */
  GHashTable *unwritten; /* like `known`; only the latest state of an attempt is written */
  GPtrArray *troubles;
  guint trouble_source;
};

G_DEFINE_FINAL_TYPE (McShelf, mc_shelf, G_TYPE_OBJECT)

static guint trouble_signal;

/* A key may hold anything and be of any length, so the file is named by its hash. */
static char *
name_for (const char *key)
{
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, key, -1);

  return g_strdup_printf ("%s%.*s.json", mc_key_is_loose (key) ? LOOSE_PREFIX : "level-",
                          NAME_DIGITS, hash);
}

static gboolean
tell_troubles (gpointer data)
{
  McShelf *self = data;

  g_mutex_lock (&self->mutex);
  g_autoptr (GPtrArray) troubles = self->troubles;
  self->troubles = g_ptr_array_new_with_free_func (g_free);
  self->trouble_source = 0;
  g_mutex_unlock (&self->mutex);

  for (guint i = 0; i < troubles->len; i++)
    g_signal_emit (self, trouble_signal, 0, troubles->pdata[i]);
  return G_SOURCE_REMOVE;
}

static void
report (McShelf *self, const GError *error)
{
  if (error == NULL)
    return;
  g_mutex_lock (&self->mutex);
  g_ptr_array_add (self->troubles, g_strdup (error->message));
  if (self->trouble_source == 0)
    self->trouble_source = g_idle_add (tell_troubles, self);
  g_mutex_unlock (&self->mutex);
}

static void
write_in_worker (gpointer job, gpointer data)
{
  McShelf *self = data;
  g_autofree char *name = job;
  g_autofree char *stolen_name = NULL;
  g_autoptr (McSavedAttempt) saved = NULL;

  g_mutex_lock (&self->mutex);
  const gboolean is_due = g_hash_table_steal_extended (
      self->unwritten, name, (gpointer *) &stolen_name, (gpointer *) &saved);
  g_mutex_unlock (&self->mutex);

  g_autofree char *path = g_build_filename (self->folder, name, NULL);
  g_autoptr (JsonObject) object = saved != NULL ? mc_saved_attempt_to_json (saved) : NULL;
  g_autoptr (GError) error = NULL;

  if (object != NULL)
    mc_save_write_json (path, MC_ATTEMPT_FORMAT_VERSION, object, &error);
  else if (is_due)
    mc_save_delete_json (path, MC_ATTEMPT_FORMAT_VERSION, &error);
  report (self, error);
}

static McSavedAttempt *
ref_or_null (McSavedAttempt *saved)
{
  return saved != NULL ? mc_saved_attempt_ref (saved) : NULL;
}

static void
unref_or_null (gpointer saved)
{
  if (saved != NULL)
    mc_saved_attempt_unref (saved);
}

static void
set_live (McShelf *self, const char *name, McAttempt *attempt)
{
  g_free (self->live_name);
  self->live_name = g_strdup (name);
  g_set_object (&self->live, attempt);
}

static void
store (McShelf *self, const char *name, McSavedAttempt *saved)
{
  g_hash_table_insert (self->known, g_strdup (name), ref_or_null (saved));
  g_mutex_lock (&self->mutex);
  g_hash_table_insert (self->unwritten, g_strdup (name), ref_or_null (saved));
  g_mutex_unlock (&self->mutex);
  if (self->writer == NULL)
    self->writer = g_thread_pool_new (write_in_worker, self, 1, FALSE, NULL);
  g_thread_pool_push (self->writer, g_strdup (name), NULL);
}

static gboolean
read_object (JsonObject *object, gpointer saved)
{
  *(McSavedAttempt **) saved = mc_saved_attempt_from_json (object);
  return *(McSavedAttempt **) saved != NULL;
}

static const McSavedAttempt *
fetch (McShelf *self, const char *name)
{
  McSavedAttempt *saved = NULL;

  if (!g_hash_table_lookup_extended (self->known, name, NULL, (gpointer *) &saved))
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);
      g_autoptr (GError) error = NULL;

      mc_save_read_json (path, MC_ATTEMPT_FORMAT_VERSION, read_object, &saved, &error);
      report (self, error);
      g_hash_table_insert (self->known, g_strdup (name), saved);
    }
  return saved;
}

void
mc_shelf_put (McShelf *self, const McEntry *entry, McAttempt *attempt)
{
  g_autofree char *name = name_for (entry->key);
  g_autoptr (McSavedAttempt) saved = mc_saved_attempt_new (entry, attempt);

  store (self, name, saved);
  set_live (self, name, attempt);
}

void
mc_shelf_remove (McShelf *self, const char *key)
{
  g_autofree char *name = name_for (key);

  store (self, name, NULL);
}

void
mc_shelf_overlook (McShelf *self, const char *key)
{
  g_hash_table_insert (self->known, name_for (key), NULL);
}

/* Returns: (transfer full): the names of attempts on disk or on their way there, sorted. */
static GList *
list_names (McShelf *self, const char *prefix)
{
  g_autoptr (GDir) files = g_dir_open (self->folder, 0, NULL);
  g_autoptr (GList) known = g_hash_table_get_keys (self->known);
  GList *names = NULL;

  for (const char *name = NULL; files != NULL && (name = g_dir_read_name (files)) != NULL;)
    if (g_str_has_prefix (name, prefix) && g_str_has_suffix (name, ".json")
        && !g_hash_table_contains (self->known, name))
      names = g_list_prepend (names, g_strdup (name));
  for (const GList *name = known; name != NULL; name = name->next)
    if (g_str_has_prefix (name->data, prefix))
      names = g_list_prepend (names, g_strdup (name->data));
  return g_list_sort (names, (GCompareFunc) strcmp);
}

void
mc_shelf_clear (McShelf *self)
{
  GList *names = list_names (self, "");

  for (const GList *name = names; name != NULL; name = name->next)
    store (self, name->data, NULL);
  g_list_free_full (names, g_free);
}

McAttempt *
mc_shelf_get (McShelf *self, const McEntry *entry)
{
  g_autofree char *name = name_for (entry->key);
  const McSavedAttempt *saved = fetch (self, name);
  g_autoptr (McAttempt) attempt =
      saved != NULL ? mc_attempt_new (entry->level->grid, (McRules){ entry->level->max_mirrors })
                    : NULL;

  if (saved == NULL || !mc_saved_attempt_restore (saved, attempt))
    return NULL;
  if (g_strcmp0 (name, self->live_name) == 0
      && mc_attempt_get_rules (self->live).max_mirrors == entry->level->max_mirrors)
    return g_object_ref (self->live);
  return g_steal_pointer (&attempt);
}

static McEntry *
fetch_entry (McShelf *self, const char *name)
{
  const McSavedAttempt *saved = fetch (self, name);

  return saved != NULL ? mc_saved_attempt_make_entry (saved) : NULL;
}

McEntry *
mc_shelf_get_entry (McShelf *self, const char *key)
{
  g_autofree char *name = name_for (key);

  return fetch_entry (self, name);
}

GPtrArray *
mc_shelf_list_loose (McShelf *self)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) mc_entry_unref);
  GList *names = list_names (self, LOOSE_PREFIX);

  for (const GList *name = names; name != NULL; name = name->next)
    {
      McEntry *entry = fetch_entry (self, name->data);

      if (entry != NULL)
        g_ptr_array_add (entries, entry);
    }
  g_list_free_full (names, g_free);
  return entries;
}

void
mc_shelf_flush (McShelf *self)
{
  if (self->writer != NULL)
    g_thread_pool_free (g_steal_pointer (&self->writer), FALSE, TRUE);
}

McShelf *
mc_shelf_new (void)
{
  return g_object_new (MC_TYPE_SHELF, NULL);
}

static void
mc_shelf_finalize (GObject *object)
{
  McShelf *self = MC_SHELF (object);

  mc_shelf_flush (self);
  set_live (self, NULL, NULL);
  g_clear_handle_id (&self->trouble_source, g_source_remove);
  g_ptr_array_unref (self->troubles);
  g_hash_table_unref (self->unwritten);
  g_hash_table_unref (self->known);
  g_mutex_clear (&self->mutex);
  g_free (self->folder);
  G_OBJECT_CLASS (mc_shelf_parent_class)->finalize (object);
}

static void
mc_shelf_class_init (McShelfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_shelf_finalize;
  trouble_signal = g_signal_new ("trouble", MC_TYPE_SHELF, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mc_shelf_init (McShelf *self)
{
  self->folder = mc_path (MC_FOLDER_ATTEMPTS, NULL);
  self->known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, unref_or_null);
  self->unwritten = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, unref_or_null);
  self->troubles = g_ptr_array_new_with_free_func (g_free);
  g_mutex_init (&self->mutex);
}
