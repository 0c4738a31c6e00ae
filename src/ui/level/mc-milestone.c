#include "mc-milestone.h"

#include "mc-app-stores.h"

#include <glib/gi18n.h>

McStanding
mc_standing_before (McGame *game)
{
  const McRecord *old = mc_game_get_old_record (game);

  return (McStanding){ mc_game_was_completed (game), old != NULL && mc_record_is_perfect (old) };
}

gboolean
mc_entry_has_star (const McLevelEntry *entry)
{
  const McRecord *record = mc_record_find_figures (mc_app_settings (), entry);

  return record != NULL && mc_record_is_perfect (record);
}

const McChapter *
mc_chapter_of (McPack *pack, const char *key)
{
  const GArray *chapters = mc_pack_get_chapters (pack);
  const int index = mc_pack_find (pack, key);

  for (guint i = 0; i < chapters->len; i++)
    {
      const McChapter *chapter = &g_array_index (chapters, McChapter, i);

      if (index >= chapter->first && index < chapter->first + chapter->count)
        return chapter;
    }
  return NULL;
}

char *
mc_chapter_name (McPack *pack, const McChapter *chapter)
{
  const McChapter *first = &g_array_index (mc_pack_get_chapters (pack), McChapter, 0);
  const char *title = mc_title_get (chapter->title);

  return title != NULL ? g_strdup (title)
                       : g_strdup_printf (_ ("Chapter %d"), (int) (chapter - first) + 1);
}

/* Returns: a milestone of @kind if every level of @chapter, or for NULL of @pack, is solved. */
static McMilestone
add_up (McMilestoneKind kind, McPack *pack, const McChapter *chapter)
{
  const GPtrArray *entries = mc_pack_get_entries (pack);
  const int first = chapter != NULL ? chapter->first : 0;
  const int count = chapter != NULL ? chapter->count : (int) entries->len;
  McMilestone self = { kind, pack, chapter, (McLevelEntry **) entries->pdata + first };

  for (; self.n_levels < count && self.levels[self.n_levels]->level != NULL; self.n_levels++)
    {
      McLevelEntry *entry = self.levels[self.n_levels];
      const McRecord *figures = mc_record_find_figures (mc_app_settings (), entry);

      if (mc_record_find (mc_app_settings (), entry->key) == NULL)
        return (McMilestone){ MC_MILESTONE_NONE };
      if (figures != NULL)
        {
          self.sum.milliseconds += figures->milliseconds;
          self.sum.moves = (int) MIN ((gint64) self.sum.moves + figures->moves, G_MAXINT);
        }
      if (mc_entry_has_star (entry))
        self.n_stars++;
      else if (self.unstarred == NULL)
        self.unstarred = entry;
    }
  return self;
}

McMilestone
mc_milestone_find (const McLevelEntry *entry, McStanding before)
{
  McPack *pack = entry->in_pack ? mc_library_find_pack (mc_app_library (), entry->key) : NULL;
  const McMilestone none = { MC_MILESTONE_NONE };

  if (pack == NULL || mc_pack_find (pack, entry->key) < 0)
    return none;

  McMilestone whole = add_up (MC_MILESTONE_PACK, pack, NULL);
  const McChapter *chapter = mc_chapter_of (pack, entry->key);

  if (whole.kind == MC_MILESTONE_NONE)
    return chapter != NULL && !before.was_solved ? add_up (MC_MILESTONE_CHAPTER, pack, chapter)
                                                 : none;
  if (whole.n_levels < 2)
    return none;
  if (before.was_solved && !before.had_star && whole.unstarred == NULL)
    whole.kind = MC_MILESTONE_EVERY_STAR;
  else if (before.was_solved && mc_pack_find (pack, entry->key) != whole.n_levels - 1)
    return none;
  return whole;
}

const char *
mc_milestone_name (McMilestoneKind kind)
{
  if (kind == MC_MILESTONE_CHAPTER)
    return _ ("Chapter complete!");
  return kind == MC_MILESTONE_PACK ? _ ("Every cave is lit!") : _ ("Every star is yours!");
}

char *
mc_say_opened_pack (const McLevelEntry *entry, McStanding before)
{
  const GPtrArray *packs = mc_library_get_packs (mc_app_library ());

  for (guint i = 0; i < packs->len && !before.was_solved; i++)
    if (mc_pack_is_opened_by (packs->pdata[i], mc_app_settings (), entry->key))
      {
        g_autofree char *title = mc_pack_dup_title (packs->pdata[i]);

        return g_strdup_printf (_ ("The pack “%s” is now open."), title);
      }
  return NULL;
}
