#include "mc-pack-merge.h"
#include "mc-pack-text.h"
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

/* Makes @text fit the levels after the update. */
static void
mend_order_and_counter (McPlanner *planner, GString *text)
{
  g_autoptr (McPackInfo) info = mc_pack_info_parse (text->str, -1, NULL);
  g_autoptr (GArray) order = merge_order (planner);
  g_autoptr (GString) ids = g_string_new (NULL);
  gboolean fits = TRUE;

  for (guint i = 0; i < order->len; i++)
    {
      const int *id = &g_array_index (order, int, i);

      fits = fits && (i == 0 || mc_pack_info_compare (info, id[-1], *id) < 0);
      g_string_append_printf (ids, "%d;", *id);
    }
  if (!fits)
    mc_pack_text_set (text, MC_PACK_ITSELF, "Order", ids->str);
  if (info->next_id > 0
      && info->next_id < (planner->has_new_ids
                              ? planner->next_id
                              : MAX (planner->own->next_id, planner->offered->next_id)))
    mc_pack_text_set_number (text, MC_PACK_ITSELF, "NextId", planner->next_id);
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
          : mc_pack_merge_keys (base, own, offered);
  GString *merged = g_string_new (text);

  mend_order_and_counter (planner, merged);
  return g_string_free (merged, FALSE);
}
