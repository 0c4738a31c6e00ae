/* The part of mc-pack.h that says which levels are open. */
#include "mc-pack.h"
#include "mc-records.h"

static McLevelEntry *
entry_at (McPack *self, int index)
{
  return g_ptr_array_index (mc_pack_get_entries (self), index);
}

static gboolean
is_all_open (McPack *self, McSettings *settings)
{
  return !(mc_pack_is_shipped (self) || mc_pack_get_info (self)->unlocks_in_order)
         || g_settings_get_boolean (mc_settings_values (settings), "open-all-levels");
}

static int
count_wins_lacking (McPack *self, McSettings *settings)
{
  const McPackInfo *info = mc_pack_get_info (self);

  return mc_pack_is_shipped (self) && info->n_awaited > 0
             ? info->n_awaited - mc_records_count_solved (settings, info->awaited_pack)
             : 0;
}

gboolean
mc_pack_is_opened_by (McPack *self, McSettings *settings, const char *key)
{
  const McPackInfo *info = mc_pack_get_info (self);
  g_autofree char *pack_key = g_path_get_dirname (key);

  return mc_pack_is_shipped (self)
         && (g_strcmp0 (info->opens_after, key) == 0
             || (g_strcmp0 (info->awaited_pack, pack_key) == 0
                 && count_wins_lacking (self, settings) == 0));
}

int
mc_pack_waits_for_wins (McPack *self, McSettings *settings, const char **pack_key)
{
  *pack_key = mc_pack_get_info (self)->awaited_pack;
  return is_all_open (self, settings) ? 0 : MAX (count_wins_lacking (self, settings), 0);
}

const char *
mc_pack_waits_for (McPack *self, McSettings *settings)
{
  const char *key = mc_pack_is_shipped (self) ? mc_pack_get_info (self)->opens_after : NULL;

  return key == NULL || is_all_open (self, settings) || mc_record_find (settings, key) != NULL
             ? NULL
             : key;
}

static gboolean
is_begun (McPack *self, const McLevelEntry *entry)
{
  g_autoptr (McAttempt) attempt = mc_pack_get_attempts (self) != NULL
                                      ? mc_attempt_store_get (mc_pack_get_attempts (self), entry)
                                      : NULL;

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
          ? mc_pack_get_info (self)->open_ahead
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
  gboolean *open = list_earned (self, settings, mc_pack_get_entries (self));
  g_autoptr (GVariant) stored =
      g_settings_get_value (mc_settings_values (settings), MC_KEPT_OPEN_KEY);
  g_autoptr (GVariant) list = g_variant_get_maybe (stored);
  g_autofree const char **kept = list != NULL ? g_variant_get_strv (list, NULL) : NULL;

  for (int i = 0; i < (int) mc_pack_get_entries (self)->len; i++)
    open[i] = open[i] || (kept != NULL && g_strv_contains (kept, entry_at (self, i)->key))
              || is_begun (self, entry_at (self, i));
  return open;
}

void
mc_pack_list_closed_by_order (McPack *self, McSettings *settings, GPtrArray *keys)
{
  g_autoptr (McPackInfo) unordered = mc_pack_info_parse ("", 0, NULL);
  g_autoptr (GPtrArray) by_id = g_ptr_array_new ();

  g_ptr_array_extend (by_id, mc_pack_get_entries (self), NULL, NULL);
  mc_level_entries_sort (by_id, unordered);

  g_autofree gboolean *was_open = list_earned (self, settings, by_id);
  g_autofree gboolean *is_open = list_earned (self, settings, mc_pack_get_entries (self));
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
  const int n_entries = (int) mc_pack_get_entries (self)->len, current = mc_pack_find (self, key);

  if (current >= 0 && current + 1 < n_entries && open[current + 1]
      && entry_at (self, current + 1)->level != NULL)
    return entry_at (self, current + 1);
  for (int i = 0; i < n_entries; i++)
    if (open[i] && i != current && entry_at (self, i)->level != NULL
        && mc_record_find (settings, entry_at (self, i)->key) == NULL)
      return entry_at (self, i);
  return NULL;
}
