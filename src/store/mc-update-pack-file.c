#include "mc-pack-merge.h"
#include "mc-update-planner.h"

static int
compare_own (gconstpointer a, gconstpointer b, gpointer planner)
{
  const McFingerprint *first = ((const McPlannedLevel *) a)->own,
                      *second = ((const McPlannedLevel *) b)->own;

  return mc_pack_info_compare (((McPlanner *) planner)->own, first != NULL ? first->id : 0,
                               second != NULL ? second->id : 0);
}

static int
compare_ids (gconstpointer a, gconstpointer b, gpointer info)
{
  return mc_pack_info_compare (info, *(const int *) a, *(const int *) b);
}

/* The author's order leads, unless the user has moved one of the author's levels. */
static GArray *
merge_order (McPlanner *planner)
{
  g_autoptr (GArray) own = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GArray) offered = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (GHashTable) listed = g_hash_table_new (NULL, NULL);
  gboolean has_moved = FALSE;
  int last_id = 0;

  g_array_sort_with_data (planner->levels, compare_own, planner);
  for (guint i = 0; i < planner->levels->len; i++)
    {
      const McPlannedLevel *level = mc_planner_level (planner, i);

      if (level->id == 0 || !g_hash_table_add (listed, GINT_TO_POINTER (level->id)))
        continue;
      if (level->own != NULL)
        g_array_append_val (own, level->id);
      if (level->offered != NULL && level->offered->id == level->id)
        g_array_append_val (offered, level->id);
      if (level->base != NULL && level->base->id > 0)
        {
          has_moved |=
              last_id > 0 && mc_pack_info_compare (planner->base, last_id, level->base->id) > 0;
          last_id = level->base->id;
        }
    }
  g_array_sort_with_data (offered, compare_ids, planner->offered);
  return has_moved ? mc_pack_merge_orders (own, offered) : mc_pack_merge_orders (offered, own);
}

/* Returns: (transfer full): the lines that @info needs to fit the levels after the update. */
static char *
list_overrides (McPlanner *planner, const McPackInfo *info)
{
  g_autoptr (GArray) order = merge_order (planner);
  GString *lines = g_string_new ("Order=");
  gboolean fits = TRUE;

  for (guint i = 0; i < order->len; i++)
    {
      const int *id = &g_array_index (order, int, i);

      fits = fits && (i == 0 || mc_pack_info_compare (info, id[-1], *id) < 0);
      g_string_append_printf (lines, "%d;", *id);
    }
  g_string_append_c (lines, '\n');
  g_string_truncate (lines, fits ? 0 : lines->len);
  if (info->next_id > 0
      && info->next_id < (planner->has_new_ids
                              ? planner->next_id
                              : MAX (planner->own->next_id, planner->offered->next_id)))
    g_string_append_printf (lines, "NextId=%d\n", planner->next_id);
  return g_string_free (lines, FALSE);
}

char *
mc_planner_merge_pack_file (McPlanner *planner)
{
  const McPackMember *own_file = planner->own_files->pack_file;
  const McPackInfo *base = planner->base, *own = planner->own, *offered = planner->offered;
  g_autofree char *text =
      own_file == NULL || g_str_equal (own->text, base->text) ? g_strdup (offered->text)
      : g_str_equal (offered->text, base->text) || g_str_equal (offered->text, own->text)
          ? g_strdup (own->text)
          : mc_pack_merge_keys (base, own, offered, "");
  g_autoptr (McPackInfo) merged = mc_pack_info_parse (text, -1, NULL);
  g_autofree char *overrides = list_overrides (planner, merged);

  return *overrides != '\0' ? mc_pack_merge_keys (merged, merged, merged, overrides)
                            : g_steal_pointer (&text);
}
