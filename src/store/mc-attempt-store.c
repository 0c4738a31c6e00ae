#include "mc-attempt-store.h"

#include "mc-paths.h"
#include "mc-save-json.h"
#include "mc-trouble.h"
#include "mc-write-queue.h"

#define LOOSE_PREFIX "loose-"
#define PACK_PREFIX "level-"
#define NAME_DIGITS 20

struct _McAttemptStore
{
  GObject parent_instance;
  char *folder;
  GHashTable *known; /* a file's name to its McSavedAttempt, or to NULL if there is none */
  gboolean knows_all;
  GHashTable *hidden; /* an attempt's key to its file's name */
  char *live_name; /* (nullable): of the attempt put last, which is kept with its whole history */
  McAttempt *live;
  McWriteQueue *writes;
};

G_DEFINE_FINAL_TYPE (McAttemptStore, mc_attempt_store, G_TYPE_OBJECT)

typedef struct
{
  char *path;
  McSavedAttempt *saved; /* NULL to delete the file */
} Job;

static gboolean
write_job (gpointer data, GError **error)
{
  const Job *job = data;
  g_autoptr (JsonObject) object = job->saved != NULL ? mc_saved_attempt_to_json (job->saved) : NULL;

  return object != NULL ? mc_save_write_json (job->path, MC_ATTEMPT_FORMAT_VERSION, object, error)
                        : mc_save_delete_json (job->path, MC_ATTEMPT_FORMAT_VERSION, error);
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
free_job (gpointer data)
{
  Job *job = data;

  g_free (job->path);
  unref_or_null (job->saved);
  g_free (job);
}

static void
set_live (McAttemptStore *self, const char *name, McAttempt *attempt)
{
  g_free (self->live_name);
  self->live_name = g_strdup (name);
  g_set_object (&self->live, attempt);
}

static void
store (McAttemptStore *self, const char *name, McSavedAttempt *saved)
{
  const Job job = { g_build_filename (self->folder, name, NULL), ref_or_null (saved) };

  g_hash_table_insert (self->known, g_strdup (name), ref_or_null (saved));
  mc_write_queue_add (self->writes, name, g_memdup2 (&job, sizeof job));
}

static gboolean
read_object (JsonObject *object, gpointer saved)
{
  *(McSavedAttempt **) saved = mc_saved_attempt_from_json (object);
  return *(McSavedAttempt **) saved != NULL;
}

static McSavedAttempt *
fetch (McAttemptStore *self, const char *name)
{
  McSavedAttempt *saved = NULL;

  if (!g_hash_table_lookup_extended (self->known, name, NULL, (gpointer *) &saved))
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);
      g_autoptr (GError) error = NULL;

      mc_save_read_json (path, MC_ATTEMPT_FORMAT_VERSION, read_object, &saved, &error);
      mc_trouble_report (error);
      g_hash_table_insert (self->known, g_strdup (name), saved);
    }
  return saved;
}

/* A key may hold anything and be of any length, so the file is named by its hash. */
static char *
name_for_key (const char *key)
{
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, key, -1);

  return g_strdup_printf ("%s%.*s.json", mc_key_is_loose (key) ? LOOSE_PREFIX : PACK_PREFIX,
                          NAME_DIGITS, hash);
}

static McLevelEntry *
fetch_entry (McAttemptStore *self, const char *name)
{
  const McSavedAttempt *saved = fetch (self, name);

  return saved != NULL ? mc_saved_attempt_make_entry (saved) : NULL;
}

/* A loose level's attempt may also be stored under the level's key, which has no budget in it. */
static char *
name_for (McAttemptStore *self, const McLevelEntry *entry)
{
  g_autofree char *plain = name_for_key (entry->key);
  g_autoptr (McLevelEntry) owner = fetch_entry (self, plain);

  return owner != NULL && g_str_equal (owner->attempt_key, entry->attempt_key)
             ? g_steal_pointer (&plain)
             : name_for_key (entry->attempt_key);
}

void
mc_attempt_store_put (McAttemptStore *self, const McLevelEntry *entry, McAttempt *attempt)
{
  g_autofree char *name = name_for (self, entry);
  g_autoptr (McSavedAttempt) saved = mc_saved_attempt_new (entry, attempt);
  const McSavedAttempt *old = fetch (self, name);

  /* Opening a changed level without a move keeps the attempt at its earlier grid. */
  if (old != NULL && mc_attempt_is_untouched (attempt)
      && !g_str_equal (mc_saved_attempt_get_grid_hash (old), entry->grid_hash))
    return;
  g_hash_table_remove (self->hidden, entry->attempt_key);
  store (self, name, saved);
  set_live (self, name, attempt);
}

void
mc_attempt_store_hide (McAttemptStore *self, const McLevelEntry *entry)
{
  char *name = name_for (self, entry);

  g_hash_table_insert (self->known, g_strdup (name), NULL);
  g_hash_table_insert (self->hidden, g_strdup (entry->attempt_key), name);
}

void
mc_attempt_store_delete_hidden (McAttemptStore *self, const McLevelEntry *entry)
{
  const char *name = g_hash_table_lookup (self->hidden, entry->attempt_key);

  if (name != NULL)
    store (self, name, NULL);
}

/* Returns: (transfer full): the names of attempts on disk or on their way there, sorted. */
static GList *
list_names (McAttemptStore *self, const char *prefix)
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
mc_attempt_store_clear (McAttemptStore *self)
{
  GList *names = list_names (self, "");

  for (const GList *name = names; name != NULL; name = name->next)
    store (self, name->data, NULL);
  g_list_free_full (names, g_free);
}

static void
fetch_all_of_packs (McAttemptStore *self)
{
  GList *names = self->knows_all ? NULL : list_names (self, PACK_PREFIX);

  for (const GList *name = names; name != NULL; name = name->next)
    fetch (self, name->data);
  g_list_free_full (names, g_free);
  self->knows_all = TRUE;
}

/* Returns: (nullable): the key that @saved (nullable) should have, if that is another. */
static const char *
new_key_of (const McSavedAttempt *saved, const char *prefix, McRekeyFunc rekey, gpointer data)
{
  return saved != NULL && g_str_has_prefix (mc_saved_attempt_get_key (saved), prefix) ? rekey (
             mc_saved_attempt_get_key (saved), mc_saved_attempt_get_grid_hash (saved), data)
                                                                                      : NULL;
}

void
mc_attempt_store_rekey (McAttemptStore *self, const char *prefix, McRekeyFunc rekey, gpointer data)
{
  g_autoptr (GHashTable) changes = g_hash_table_new_similar (self->known);
  GHashTableIter iter;
  gpointer name = NULL, saved = NULL;

  fetch_all_of_packs (self);
  g_hash_table_iter_init (&iter, self->known);
  while (g_hash_table_iter_next (&iter, &name, &saved))
    {
      const char *key = new_key_of (saved, prefix, rekey, data);
      g_autofree char *new_name = key != NULL ? name_for_key (key) : NULL;
      const McSavedAttempt *there =
          key != NULL ? g_hash_table_lookup (self->known, new_name) : NULL;

      if (key == NULL || (there != NULL && new_key_of (there, prefix, rekey, data) == NULL))
        continue;
      g_hash_table_insert (changes, g_steal_pointer (&new_name),
                           mc_saved_attempt_rekey (saved, key));
      if (!g_hash_table_contains (changes, name))
        g_hash_table_insert (changes, g_strdup (name), NULL);
    }
  g_hash_table_iter_init (&iter, changes);
  while (g_hash_table_iter_next (&iter, &name, &saved))
    {
      store (self, name, saved);
      set_live (self, NULL, NULL);
    }
}

McAttempt *
mc_attempt_store_get (McAttemptStore *self, const McLevelEntry *entry)
{
  g_autofree char *name = name_for (self, entry);
  const McSavedAttempt *saved = fetch (self, name);

  if (saved == NULL || !g_str_equal (mc_saved_attempt_get_grid_hash (saved), entry->grid_hash))
    return NULL;
  if (g_strcmp0 (name, self->live_name) == 0
      && mc_attempt_get_rules (self->live).stock.mirrors == entry->level->stock.mirrors)
    return g_object_ref (self->live);
  return mc_saved_attempt_restore (saved, entry->level);
}

McLevelEntry *
mc_attempt_store_get_entry (McAttemptStore *self, const char *attempt_key)
{
  g_autoptr (GPtrArray) loose = mc_attempt_store_list_loose (self);

  for (guint i = 0; i < loose->len; i++)
    {
      McLevelEntry *entry = loose->pdata[i];

      if (g_str_equal (entry->attempt_key, attempt_key) || g_str_equal (entry->key, attempt_key))
        return mc_level_entry_ref (entry);
    }
  return NULL;
}

GPtrArray *
mc_attempt_store_list_loose (McAttemptStore *self)
{
  GPtrArray *entries = g_ptr_array_new_with_free_func ((GDestroyNotify) mc_level_entry_unref);
  GList *names = list_names (self, LOOSE_PREFIX);

  for (const GList *name = names; name != NULL; name = name->next)
    {
      McLevelEntry *entry = fetch_entry (self, name->data);

      if (entry != NULL)
        g_ptr_array_add (entries, entry);
    }
  g_list_free_full (names, g_free);
  return entries;
}

gboolean
mc_attempt_store_flush (McAttemptStore *self, GError **error)
{
  return mc_write_queue_flush (self->writes, error);
}

McAttemptStore *
mc_attempt_store_new (void)
{
  return g_object_new (MC_TYPE_ATTEMPT_STORE, NULL);
}

static void
mc_attempt_store_finalize (GObject *object)
{
  McAttemptStore *self = MC_ATTEMPT_STORE (object);

  mc_write_queue_free (self->writes);
  set_live (self, NULL, NULL);
  g_hash_table_unref (self->hidden);
  g_hash_table_unref (self->known);
  g_free (self->folder);
  G_OBJECT_CLASS (mc_attempt_store_parent_class)->finalize (object);
}

static void
mc_attempt_store_class_init (McAttemptStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_attempt_store_finalize;
}

static void
mc_attempt_store_init (McAttemptStore *self)
{
  static const McWriteSteps steps = { write_job, NULL, free_job };

  self->folder = mc_path (MC_FOLDER_ATTEMPTS, NULL);
  self->known = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, unref_or_null);
  self->hidden = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->writes = mc_write_queue_new (&steps);
}
