#include "mc-pack-progress.h"

#include "mc-records.h"

#define SECONDS_FOR_A_LEVEL 0.2

typedef struct
{
  GHashTable *hash_by_key, *key_by_hash;
} Grids;

static const char *
find_new_key (const char *key, const char *grid_hash, gpointer data)
{
  const Grids *grids = data;

  return g_strcmp0 (g_hash_table_lookup (grids->hash_by_key, key), grid_hash) != 0
             ? g_hash_table_lookup (grids->key_by_hash, grid_hash)
             : NULL;
}

static void
follow_grids (McPack *pack, McSettings *settings, McAttemptStore *attempts)
{
  const GPtrArray *entries = mc_pack_get_entries (pack);
  g_autoptr (GHashTable) hash_by_key = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) key_by_hash = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree char *prefix = g_strconcat (mc_pack_get_key (pack), "/", NULL);
  Grids grids = { hash_by_key, key_by_hash };

  for (guint i = entries->len; i-- > 0;)
    {
      const McLevelEntry *entry = entries->pdata[i];

      if (entry->level == NULL)
        continue;
      g_hash_table_insert (hash_by_key, entry->key, entry->grid_hash);
      g_hash_table_insert (key_by_hash, entry->grid_hash, entry->key);
    }
  mc_records_rekey (settings, prefix, find_new_key, &grids);
  mc_attempt_store_rekey (attempts, prefix, find_new_key, &grids);
}

static void
solve_in_worker (GTask *task, gpointer source, gpointer entry, GCancellable *cancellable)
{
  g_task_return_int (task, mc_least_mirrors (((McLevelEntry *) entry)->level, SECONDS_FOR_A_LEVEL));
}

static void
take_least (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (McSettings) settings = data;
  const McLevelEntry *entry = g_task_get_task_data (G_TASK (result));
  const McRecord *record = mc_record_find_figures (settings, entry);
  const int least = (int) g_task_propagate_int (G_TASK (result), NULL);

  if (record != NULL && least != MC_LEAST_UNKNOWN && least != record->least_mirrors)
    mc_record_set_least (settings, entry->key, entry->grid_hash, least);
}

static void
check_records (McPack *pack, McSettings *settings, GHashTable *checked)
{
  const GPtrArray *entries = mc_pack_get_entries (pack);

  for (guint i = 0; i < entries->len; i++)
    {
      McLevelEntry *entry = entries->pdata[i];

      if (entry->level == NULL || mc_record_find_figures (settings, entry) == NULL
          || !g_hash_table_add (checked, g_strjoin (" ", entry->key, entry->grid_hash, NULL)))
        continue;

      g_autoptr (GTask) task = g_task_new (NULL, NULL, take_least, g_object_ref (settings));
      g_task_set_priority (task, G_PRIORITY_LOW);
      g_task_set_task_data (task, mc_level_entry_ref (entry),
                            (GDestroyNotify) mc_level_entry_unref);
      g_task_run_in_thread (task, solve_in_worker);
    }
}

void
mc_pack_progress_update (McPack *pack, McSettings *settings, McAttemptStore *attempts,
                         GHashTable *checked)
{
  follow_grids (pack, settings, attempts);
  check_records (pack, settings, checked);
}
