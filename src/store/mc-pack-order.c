/* The part of mc-pack-info.h that applies a `pack.ini` to the levels. */
#include "mc-pack-info.h"

#include <glib/gi18n.h>

static gint64
rank_of (const McPackInfo *self, int id)
{
  const int listed = GPOINTER_TO_INT (g_hash_table_lookup (self->ranks, GINT_TO_POINTER (id)));

  return listed > 0 ? listed : (gint64) self->order->len + 1 + id;
}

int
mc_pack_info_compare (const McPackInfo *self, int id, int other_id)
{
  const gint64 difference = rank_of (self, id) - rank_of (self, other_id);

  return (difference > 0) - (difference < 0);
}

int
mc_pack_info_number (const McPackInfo *self, int id, int index)
{
  return self->order->len > 0 || self->id != NULL ? index + 1 : id;
}

/* If the level with @id is gone, this is the one that would follow it. */
static int
index_from (const McPackInfo *self, int id, const int *ids, int n_ids)
{
  int low = 0, high = n_ids;

  while (low < high)
    {
      const int middle = low + (high - low) / 2;

      if (mc_pack_info_compare (self, ids[middle], id) < 0)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

static int
compare_chapters (gconstpointer a, gconstpointer b, gpointer self)
{
  return mc_pack_info_compare (self, (*(const McChapterInfo *const *) a)->first_id,
                               (*(const McChapterInfo *const *) b)->first_id);
}

GArray *
mc_pack_info_list_chapters (const McPackInfo *self, const int *ids, int n_ids)
{
  g_autoptr (GArray) sorted = g_array_new (FALSE, FALSE, sizeof (const McChapterInfo *));
  GArray *chapters = g_array_new (FALSE, FALSE, sizeof (McChapter));

  for (guint i = 0; i < self->chapters->len; i++)
    {
      const McChapterInfo *chapter = &g_array_index (self->chapters, McChapterInfo, i);

      if (chapter->first_id > 0)
        g_array_append_val (sorted, chapter);
    }
  g_array_sort_with_data (sorted, compare_chapters, (gpointer) self);
  for (guint i = 0; i < sorted->len; i++)
    {
      const McChapterInfo **own = &g_array_index (sorted, const McChapterInfo *, i);
      const int first = index_from (self, own[0]->first_id, ids, n_ids);
      const int end = i + 1 < sorted->len ? index_from (self, own[1]->first_id, ids, n_ids) : n_ids;
      const McChapter chapter = { &own[0]->title, first, end - first };

      if (chapter.count > 0)
        g_array_append_val (chapters, chapter);
    }
  return chapters;
}

static gboolean
has_level (const McPackInfo *self, int id, const int *ids, int n_ids)
{
  const int index = index_from (self, id, ids, n_ids);

  return index < n_ids && ids[index] == id;
}

void
mc_pack_info_check_ids (const McPackInfo *self, const int *ids, int n_ids, GArray *problems)
{
  int highest = 0;

  for (guint i = 0; i < self->order->len; i++)
    if (!has_level (self, g_array_index (self->order, int, i), ids, n_ids))
      mc_problems_add (problems, MC_SEVERITY_WARNING, self->order_place,
                       _ ("“Order” lists the id %d, which no level of the pack has."),
                       g_array_index (self->order, int, i));
  for (guint i = 0; i < self->chapters->len; i++)
    {
      const McChapterInfo *chapter = &g_array_index (self->chapters, McChapterInfo, i);

      if (chapter->first_id > 0 && !has_level (self, chapter->first_id, ids, n_ids))
        mc_problems_add (problems, MC_SEVERITY_ERROR, chapter->place,
                         _ ("The chapter begins at the id %d, which no level of the pack has."),
                         chapter->first_id);
    }
  for (int i = 0; i < n_ids; i++)
    highest = MAX (highest, ids[i]);
  if (self->next_id > 0 && self->next_id <= highest)
    mc_problems_add (problems, MC_SEVERITY_WARNING, self->next_id_place,
                     _ ("“NextId” should be above %d, the highest id in the pack."), highest);
  mc_problems_sort (problems);
}
