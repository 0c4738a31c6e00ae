#include "mc-pack.h"

#include "mc-file-writer.h"
#include "mc-pack-folder.h"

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
read_in_worker (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  McPack *self = data;
  Contents *contents = contents_new (self->folder);

  /* Only the answer to this reading replaces the old contents. */
  read_entries (self, contents, self->contents->entries);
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
take_entries (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (McPack) self = data;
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

  g_autoptr (GTask) task = g_task_new (NULL, NULL, take_entries, g_object_ref (self));
  self->is_reading = TRUE;
  g_task_set_task_data (task, self, NULL);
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

McAttemptStore *
mc_pack_get_attempts (McPack *self)
{
  return self->attempts;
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

int
mc_pack_find (McPack *self, const char *key)
{
  for (int i = 0; key != NULL && i < (int) self->contents->entries->len; i++)
    if (g_strcmp0 (((McLevelEntry *) self->contents->entries->pdata[i])->key, key) == 0)
      return i;
  return -1;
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
