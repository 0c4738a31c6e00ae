#include "mc-library.h"

#include "mc-pack-folder.h"
#include "mc-pack-identity.h"
#include "mc-pack-ids.h"
#include "mc-pack-progress.h"
#include "mc-pack-writer.h"
#include "mc-paths.h"
#include "mc-records.h"
#include "mc-save.h"

struct _McLibrary
{
  GObject parent_instance;

  McSettings *settings;
  McAttemptStore *attempts;
  GHashTable *checked; /* for mc_pack_progress_update() */
  GPtrArray *packs;
  GFileMonitor *monitor;
};

G_DEFINE_FINAL_TYPE (McLibrary, mc_library, G_TYPE_OBJECT)

static guint changed_signal;

static void
announce (McLibrary *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
follow_pack (McLibrary *self, McPack *pack)
{
  mc_pack_progress_update (pack, self->settings, self->attempts, self->checked);
  announce (self);
}

static void
add_packs (McLibrary *self, GPtrArray *packs, gboolean are_shipped)
{
  g_autofree char *shipped = mc_path (MC_FOLDER_LEVELS, NULL);
  g_auto (GStrv) folders = are_shipped ? mc_pack_folders_in (shipped) : mc_user_pack_folders ();

  if (!are_shipped)
    mc_pack_identity_follow (folders, self->settings, self->attempts);
  for (GStrv folder = folders; *folder != NULL; folder++)
    {
      McPack *pack = NULL;

      for (guint i = 0; i < self->packs->len; i++)
        if (g_str_equal (mc_pack_get_folder (self->packs->pdata[i]), *folder))
          pack = g_object_ref (self->packs->pdata[i]);
      if (pack == NULL)
        {
          pack = mc_pack_new (*folder, are_shipped);
          mc_pack_set_attempts (pack, self->attempts);
          g_signal_connect_object (pack, "changed", G_CALLBACK (follow_pack), self,
                                   G_CONNECT_SWAPPED);
          g_signal_connect_object (pack, "retitled", G_CALLBACK (mc_library_refresh), self,
                                   G_CONNECT_SWAPPED);
        }
      else
        mc_pack_follow_folder (pack);
      g_ptr_array_add (packs, pack);
    }
}

void
mc_library_refresh (McLibrary *self)
{
  GPtrArray *packs = g_ptr_array_new_with_free_func (g_object_unref);

  add_packs (self, packs, TRUE);
  add_packs (self, packs, FALSE);

  g_autoptr (GPtrArray) old = self->packs;
  gboolean differs = old->len != packs->len;

  for (guint i = 0; !differs && i < packs->len; i++)
    differs = old->pdata[i] != packs->pdata[i];
  self->packs = packs;
  if (differs)
    announce (self);
}

static GVariant *
unless_set (GVariant *old, GVariant *value)
{
  GVariant *kept = g_variant_n_children (old) > 0 ? old : value;
  g_autoptr (GVariant) list = g_variant_get_maybe (kept);

  return g_variant_new_maybe (NULL, list);
}

/* Settings without the list are from a release that played each pack by id. What was open there
 * stays open. */
static void
keep_levels_open (McLibrary *self)
{
  g_autoptr (GVariant) stored =
      g_settings_get_value (mc_settings_values (self->settings), MC_KEPT_OPEN_KEY);
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();

  if (g_variant_n_children (stored) > 0)
    return;
  for (guint i = 0; i < self->packs->len && mc_records_count (self->settings, "") > 0; i++)
    mc_pack_list_closed_by_order (self->packs->pdata[i], self->settings, keys);

  GVariant *list = g_variant_new_strv ((const char *const *) keys->pdata, keys->len);
  mc_settings_change (self->settings, (McSettingsChange){ MC_KEPT_OPEN_KEY, unless_set,
                                                          g_variant_new_maybe (NULL, list),
                                                          .is_written_with_next = TRUE });
}

static void
follow_reset (McLibrary *self)
{
  if (mc_records_count (self->settings, "") == 0)
    mc_settings_set (self->settings, MC_KEPT_OPEN_KEY, g_variant_new_parsed ("@mas []"));
}

McLibrary *
mc_library_new (McSettings *settings, McAttemptStore *attempts)
{
  McLibrary *self = g_object_new (MC_TYPE_LIBRARY, NULL);
  g_autofree char *path = mc_path (MC_FOLDER_USER_PACKS, NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  self->settings = g_object_ref (settings);
  self->attempts = g_object_ref (attempts);
  /* GIO would poll for a missing folder every few seconds. */
  if (mc_save_make_folder (path))
    self->monitor = g_file_monitor_directory (folder, G_FILE_MONITOR_NONE, NULL, NULL);
  if (self->monitor != NULL)
    g_signal_connect_object (self->monitor, "changed", G_CALLBACK (mc_library_refresh), self,
                             G_CONNECT_SWAPPED);
  mc_pack_writer_recover ();
  mc_library_refresh (self);
  keep_levels_open (self);
  g_signal_connect_object (settings, "changed::records", G_CALLBACK (follow_reset), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const GPtrArray *
mc_library_get_packs (McLibrary *self)
{
  return self->packs;
}

McPack *
mc_library_find_folder (McLibrary *self, const char *folder)
{
  g_autofree char *wanted = realpath (folder, NULL);

  for (guint i = 0; wanted != NULL && i < self->packs->len; i++)
    {
      g_autofree char *real = realpath (mc_pack_get_folder (self->packs->pdata[i]), NULL);

      if (g_strcmp0 (real, wanted) == 0)
        return self->packs->pdata[i];
    }
  return NULL;
}

McPack *
mc_library_find_pack (McLibrary *self, const char *level_key)
{
  g_autofree char *pack_key = g_path_get_dirname (level_key);

  for (guint i = 0; i < self->packs->len; i++)
    if (g_str_equal (mc_pack_get_key (self->packs->pdata[i]), pack_key))
      return self->packs->pdata[i];
  return NULL;
}

McLevelEntry *
mc_library_find_entry (McLibrary *self, const char *level_key)
{
  McPack *pack = mc_library_find_pack (self, level_key);
  const int index = pack != NULL ? mc_pack_find (pack, level_key) : -1;

  return index >= 0 ? g_ptr_array_index (mc_pack_get_entries (pack), index) : NULL;
}

McLevelEntry *
mc_library_next (McLibrary *self, McSettings *settings, const char *key)
{
  McPack *own = key != NULL ? mc_library_find_pack (self, key) : NULL;
  McLevelEntry *next = own != NULL ? mc_pack_next (own, settings, key) : NULL;

  if (own != NULL && !mc_pack_is_shipped (own))
    return next;
  for (guint i = 0; next == NULL && i < self->packs->len; i++)
    if (self->packs->pdata[i] != own && mc_pack_is_shipped (self->packs->pdata[i]))
      next = mc_pack_next (self->packs->pdata[i], settings, NULL);
  return next;
}

McLevelEntry *
mc_library_load_file (McLibrary *self, const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  McPack *pack = mc_library_find_folder (self, folder);
  g_autoptr (McLevelEntry) entry =
      mc_level_entry_load (path, pack != NULL ? mc_pack_get_key (pack) : NULL);
  const McLevelEntry *listed = entry->in_pack ? mc_library_find_entry (self, entry->key) : NULL;
  g_autofree char *listed_name = listed != NULL ? g_path_get_basename (listed->path) : NULL;

  /* A copy that repeats an id must not take over the progress of its original. */
  if (listed != NULL && !g_str_equal (name, listed_name))
    return mc_level_entry_load (path, NULL);
  if (listed != NULL)
    return mc_level_entry_with_number (entry, listed->number);
  if (entry->in_pack)
    entry->number = mc_pack_folder_number (folder, entry->level->id);
  return g_steal_pointer (&entry);
}

static void
mc_library_finalize (GObject *object)
{
  McLibrary *self = MC_LIBRARY (object);

  g_clear_object (&self->monitor);
  g_hash_table_unref (self->checked);
  g_object_unref (self->attempts);
  g_object_unref (self->settings);
  g_ptr_array_unref (self->packs);
  G_OBJECT_CLASS (mc_library_parent_class)->finalize (object);
}

static void
mc_library_class_init (McLibraryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_library_finalize;
  changed_signal = g_signal_new ("changed", MC_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
mc_library_init (McLibrary *self)
{
  self->packs = g_ptr_array_new ();
  self->checked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}
