#include "mc-pack.h"

#include "mc-file-writer.h"
#include "mc-pack-folder.h"
#include "mc-records.h"

#include <glib/gstdio.h>

typedef struct
{
  McPackInfo *info;
  GPtrArray *entries;
  GArray *chapters;
} Contents;

struct _McPack
{
  GObject parent_instance;

  char *folder;
  char *key;
  gboolean is_shipped;
  Contents *contents;
  McAttemptStore *attempts; /* (nullable) */
  GFileMonitor *monitor;
  guint64 inode;    /* of the folder that it watches */
  gboolean is_read; /* at least once */
  gboolean is_reading, changed_while_reading;
};

G_DEFINE_FINAL_TYPE (McPack, mc_pack, G_TYPE_OBJECT)

static guint changed_signal, retitled_signal;

static Contents *
contents_new (const char *folder)
{
  Contents *contents = g_atomic_rc_box_new0 (Contents);

  contents->info = mc_pack_info_load (folder, NULL);
  contents->entries = g_ptr_array_new_with_free_func ((GDestroyNotify) mc_level_entry_unref);
  contents->chapters = mc_pack_info_list_chapters (contents->info, NULL, 0);
  return contents;
}

static void
clear_contents (gpointer data)
{
  Contents *contents = data;

  g_array_unref (contents->chapters);
  g_ptr_array_unref (contents->entries);
  mc_pack_info_unref (contents->info);
}

static void
contents_unref (gpointer contents)
{
  g_atomic_rc_box_release_full (contents, clear_contents);
}

static void
put_in_order (Contents *contents)
{
  GPtrArray *entries = contents->entries;
  g_autofree int *ids = g_new (int, entries->len);
  int n = 0;

  mc_level_entries_sort (entries, contents->info);
  for (; n < (int) entries->len && ((McLevelEntry *) entries->pdata[n])->level != NULL; n++)
    {
      g_autoptr (McLevelEntry) entry = entries->pdata[n];

      ids[n] = entry->level->id;
      entries->pdata[n] =
          mc_level_entry_with_number (entry, mc_pack_info_number (contents->info, ids[n], n));
    }
  g_array_unref (contents->chapters);
  contents->chapters = mc_pack_info_list_chapters (contents->info, ids, n);
}

/* Returns: (transfer full) (nullable): NULL for a second link to one file. */
static McLevelEntry *
unless_repeated (McLevelEntry *entry, GHashTable *by_key)
{
  const McLevelEntry *first = entry->key != NULL ? g_hash_table_lookup (by_key, entry->key) : NULL;

  if (first == NULL)
    {
      if (entry->key != NULL)
        g_hash_table_insert (by_key, entry->key, entry);
      return mc_level_entry_ref (entry);
    }

  return mc_file_is_same (first->path, entry->path)
             ? NULL
             : mc_level_entry_new_repeated (entry->path, entry->level->id, first->path);
}

/* Runs in a worker too, so it reads only what never changes. */
static void
read_entries (const McPack *self, Contents *contents, const GPtrArray *known)
{
  g_autoptr (GHashTable) by_path = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) by_key = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) paths = mc_pack_folder_list (self->folder, NULL);

  for (guint i = 0; i < known->len; i++)
    if (((McLevelEntry *) known->pdata[i])->level != NULL)
      g_hash_table_insert (by_path, ((McLevelEntry *) known->pdata[i])->path, known->pdata[i]);
  for (int i = 0; paths != NULL && paths[i] != NULL; i++)
    {
      McLevelEntry *old = g_hash_table_lookup (by_path, paths[i]);
      g_autoptr (McLevelEntry) entry =
          old != NULL ? mc_level_entry_reload (old) : mc_level_entry_load (paths[i], self->key);

      McLevelEntry *listed = unless_repeated (entry, by_key);

      if (listed != NULL)
        g_ptr_array_add (contents->entries, listed);
    }
  put_in_order (contents);
}

static void
read_in_worker (GTask *task, gpointer self, gpointer known, GCancellable *cancellable)
{
  Contents *contents = contents_new (MC_PACK (self)->folder);

  read_entries (self, contents, known);
  g_task_return_pointer (task, contents, contents_unref);
}

static gboolean
are_the_same (const GPtrArray *old, const GPtrArray *fresh)
{
  for (guint i = 0; i < MIN (old->len, fresh->len); i++)
    {
      const McLevelEntry *a = old->pdata[i], *b = fresh->pdata[i];

      if (a->level != b->level || !g_str_equal (a->path, b->path)
          || g_strcmp0 (a->problem, b->problem) != 0)
        return FALSE;
    }
  return old->len == fresh->len;
}

static void refresh (McPack *self);

static void
take_entries (GObject *source, GAsyncResult *result, gpointer unused)
{
  McPack *self = MC_PACK (source);
  Contents *old = self->contents;
  g_autofree char *old_title = mc_pack_dup_title (self);
  const gboolean was_read = self->is_read;

  self->contents = g_task_propagate_pointer (G_TASK (result), NULL);
  self->is_read = TRUE;
  self->is_reading = FALSE;
  if (self->changed_while_reading)
    refresh (self);

  g_autofree char *title = mc_pack_dup_title (self);
  if (!g_str_equal (old_title, title) || g_strcmp0 (old->info->id, self->contents->info->id) != 0)
    g_signal_emit (self, retitled_signal, 0);
  /* One save causes several events. A signal for each would rebuild the cards under the pointer. */
  if (!was_read || !are_the_same (old->entries, self->contents->entries)
      || !g_str_equal (old->info->text, self->contents->info->text))
    g_signal_emit (self, changed_signal, 0);
  contents_unref (old);
}

static void
refresh (McPack *self)
{
  self->changed_while_reading = self->is_reading;
  if (self->is_reading)
    return;

  g_autoptr (GTask) task = g_task_new (self, NULL, take_entries, NULL);
  self->is_reading = TRUE;
  g_task_set_task_data (task, g_ptr_array_ref (self->contents->entries),
                        (GDestroyNotify) g_ptr_array_unref);
  g_task_run_in_thread (task, read_in_worker);
}

/* From the main loop, so that at launch the worker does not slow the building of the window. */
static gboolean
begin_reading (gpointer self)
{
  refresh (self);
  return G_SOURCE_REMOVE;
}

/* Returns: whether it is another folder than before. */
static gboolean
watch_folder (McPack *self)
{
  g_autoptr (GFile) file = g_file_new_for_path (self->folder);
  GStatBuf status;

  if (g_stat (self->folder, &status) != 0 || status.st_ino == self->inode)
    return FALSE;
  self->inode = status.st_ino;
  g_clear_object (&self->monitor);
  self->monitor = g_file_monitor_directory (file, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (refresh), self,
                             G_CONNECT_SWAPPED);
  return TRUE;
}

void
mc_pack_follow_folder (McPack *self)
{
  if (watch_folder (self))
    refresh (self);
}

McPack *
mc_pack_new (const char *folder, gboolean is_shipped)
{
  McPack *self = g_object_new (MC_TYPE_PACK, NULL);
  g_autoptr (GPtrArray) none = g_ptr_array_new ();

  self->folder = g_strdup (folder);
  self->key = is_shipped ? g_path_get_basename (folder) : mc_pack_folder_key (folder);
  self->is_shipped = self->is_read = is_shipped;
  watch_folder (self);
  self->contents = contents_new (folder);
  if (is_shipped)
    read_entries (self, self->contents, none);
  else
    g_idle_add_full (G_PRIORITY_LOW, begin_reading, g_object_ref (self), g_object_unref);
  return self;
}

const char *
mc_pack_get_folder (McPack *self)
{
  return self->folder;
}

const char *
mc_pack_get_key (McPack *self)
{
  return self->key;
}

gboolean
mc_pack_is_shipped (McPack *self)
{
  return self->is_shipped;
}

gboolean
mc_pack_is_loading (McPack *self)
{
  return !self->is_read;
}

void
mc_pack_set_attempts (McPack *self, McAttemptStore *attempts)
{
  g_set_object (&self->attempts, attempts);
}

McPackInfo *
mc_pack_get_info (McPack *self)
{
  return self->contents->info;
}

const GArray *
mc_pack_get_chapters (McPack *self)
{
  return self->contents->chapters;
}

char *
mc_pack_dup_title (McPack *self)
{
  return mc_pack_info_title (self->contents->info, self->folder);
}

GPtrArray *
mc_pack_get_entries (McPack *self)
{
  return self->contents->entries;
}

static McLevelEntry *
entry_at (const McPack *self, int index)
{
  return g_ptr_array_index (self->contents->entries, index);
}

int
mc_pack_find (McPack *self, const char *key)
{
  for (int i = 0; key != NULL && i < (int) self->contents->entries->len; i++)
    if (g_strcmp0 (entry_at (self, i)->key, key) == 0)
      return i;
  return -1;
}

static gboolean
is_all_open (McPack *self, McSettings *settings)
{
  return !(self->is_shipped || self->contents->info->unlocks_in_order)
         || g_settings_get_boolean (mc_settings_values (settings), "open-all-levels");
}

static int
count_wins_lacking (McPack *self, McSettings *settings)
{
  const McPackInfo *info = self->contents->info;

  return self->is_shipped && info->n_awaited > 0
             ? info->n_awaited - mc_records_count_solved (settings, info->awaited_pack)
             : 0;
}

gboolean
mc_pack_is_opened_by (McPack *self, McSettings *settings, const char *key)
{
  const McPackInfo *info = self->contents->info;
  g_autofree char *pack_key = g_path_get_dirname (key);

  return self->is_shipped
         && (g_strcmp0 (info->opens_after, key) == 0
             || (g_strcmp0 (info->awaited_pack, pack_key) == 0
                 && count_wins_lacking (self, settings) == 0));
}

int
mc_pack_waits_for_wins (McPack *self, McSettings *settings, const char **pack_key)
{
  *pack_key = self->contents->info->awaited_pack;
  return is_all_open (self, settings) ? 0 : MAX (count_wins_lacking (self, settings), 0);
}

const char *
mc_pack_waits_for (McPack *self, McSettings *settings)
{
  const char *key = self->is_shipped ? self->contents->info->opens_after : NULL;

  return key == NULL || is_all_open (self, settings) || mc_record_find (settings, key) != NULL
             ? NULL
             : key;
}

static gboolean
is_begun (McPack *self, const McLevelEntry *entry)
{
  g_autoptr (McAttempt) attempt =
      self->attempts != NULL ? mc_attempt_store_get (self->attempts, entry) : NULL;

  return attempt != NULL;
}

/* What the wins open, if the pack is played in the order of @entries. */
static gboolean *
list_earned (McPack *self, McSettings *settings, const GPtrArray *entries)
{
  gboolean *open = g_new0 (gboolean, entries->len);
  const gboolean all_open = is_all_open (self, settings);
  int to_open =
      mc_pack_waits_for (self, settings) == NULL && count_wins_lacking (self, settings) <= 0
          ? self->contents->info->open_ahead
          : 0;
  gboolean follows_a_win = FALSE;

  for (guint i = 0; i < entries->len; i++)
    {
      const char *key = ((McLevelEntry *) entries->pdata[i])->key;
      const gboolean completed = !all_open && key != NULL && mc_record_find (settings, key) != NULL;

      open[i] = all_open || key == NULL || completed || to_open-- > 0 || follows_a_win;
      follows_a_win = completed;
    }
  return open;
}

gboolean *
mc_pack_list_open (McPack *self, McSettings *settings)
{
  gboolean *open = list_earned (self, settings, self->contents->entries);
  g_autoptr (GVariant) stored =
      g_settings_get_value (mc_settings_values (settings), MC_KEPT_OPEN_KEY);
  g_autoptr (GVariant) list = g_variant_get_maybe (stored);
  g_autofree const char **kept = list != NULL ? g_variant_get_strv (list, NULL) : NULL;

  for (int i = 0; i < (int) self->contents->entries->len; i++)
    open[i] = open[i] || (kept != NULL && g_strv_contains (kept, entry_at (self, i)->key))
              || is_begun (self, entry_at (self, i));
  return open;
}

void
mc_pack_list_closed_by_order (McPack *self, McSettings *settings, GPtrArray *keys)
{
  g_autoptr (McPackInfo) unordered = mc_pack_info_parse ("", 0, NULL);
  g_autoptr (GPtrArray) by_id = g_ptr_array_new ();

  g_ptr_array_extend (by_id, self->contents->entries, NULL, NULL);
  mc_level_entries_sort (by_id, unordered);

  g_autofree gboolean *was_open = list_earned (self, settings, by_id);
  g_autofree gboolean *is_open = list_earned (self, settings, self->contents->entries);
  for (guint i = 0; i < by_id->len; i++)
    {
      char *key = ((McLevelEntry *) by_id->pdata[i])->key;

      if (was_open[i] && key != NULL && !is_open[mc_pack_find (self, key)])
        g_ptr_array_add (keys, key);
    }
}

McLevelEntry *
mc_pack_next (McPack *self, McSettings *settings, const char *key)
{
  g_autofree gboolean *open = mc_pack_list_open (self, settings);
  const int n_entries = (int) self->contents->entries->len, current = mc_pack_find (self, key);

  if (current >= 0 && current + 1 < n_entries && open[current + 1]
      && entry_at (self, current + 1)->level != NULL)
    return entry_at (self, current + 1);
  for (int i = 0; i < n_entries; i++)
    if (open[i] && i != current && entry_at (self, i)->level != NULL
        && mc_record_find (settings, entry_at (self, i)->key) == NULL)
      return entry_at (self, i);
  return NULL;
}

static void
mc_pack_finalize (GObject *object)
{
  McPack *self = MC_PACK (object);

  g_clear_object (&self->monitor);
  g_clear_object (&self->attempts);
  contents_unref (self->contents);
  g_free (self->folder);
  g_free (self->key);
  G_OBJECT_CLASS (mc_pack_parent_class)->finalize (object);
}

static void
mc_pack_class_init (McPackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_pack_finalize;
  changed_signal = g_signal_new ("changed", MC_TYPE_PACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  retitled_signal = g_signal_new ("retitled", MC_TYPE_PACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void
mc_pack_init (McPack *self)
{
}
