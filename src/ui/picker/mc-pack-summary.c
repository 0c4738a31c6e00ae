#include "mc-pack-summary.h"

#include "mc-app-stores.h"
#include "mc-records.h"

#include <glib/gi18n.h>

McTally
mc_tally_count (const GPtrArray *entries, int first, int count)
{
  McTally tally = { 0 };

  for (int i = first; i < first + count; i++)
    {
      const McLevelEntry *entry = entries->pdata[i];

      tally.n_levels += entry->level != NULL;
      if (entry->level == NULL || mc_record_find (mc_app_settings (), entry->key) == NULL)
        continue;

      const McRecord *figures = mc_record_find_figures (mc_app_settings (), entry);
      tally.n_solved++;
      tally.n_starred += figures != NULL && mc_record_is_perfect (figures);
    }
  return tally;
}

const char *
mc_tally_get_mark (McTally self, const char **css_class)
{
  const gboolean is_perfect = self.n_starred == self.n_levels;

  *css_class = is_perfect ? "bright" : "good";
  if (!mc_tally_is_finished (self))
    return NULL;
  return is_perfect ? "mc-star-symbolic" : "mc-check-symbolic";
}

char *
mc_tally_describe (McTally self)
{
  /* Translators: the progress in a pack or a chapter. */
  return g_strdup_printf (_ ("Solved: %d of %d. Stars: %d."), self.n_solved, self.n_levels,
                          self.n_starred);
}

static void
unref_pack (gpointer pack)
{
  if (pack != NULL)
    g_object_unref (pack);
}

GPtrArray *
mc_pack_summary_list (void)
{
  const GPtrArray *all = mc_library_get_packs (mc_app_library ());
  g_autoptr (GPtrArray) loose = mc_pack_summary_entries (NULL);
  GPtrArray *packs = g_ptr_array_new_with_free_func (unref_pack);
  guint n_shipped = 0;

  for (guint i = 0; i < all->len; i++)
    {
      g_ptr_array_add (packs, g_object_ref (all->pdata[i]));
      n_shipped += mc_pack_is_shipped (all->pdata[i]);
    }
  if (loose->len > 0 || packs->len == 0)
    g_ptr_array_insert (packs, (int) n_shipped, NULL);
  return packs;
}

const char *
mc_pack_summary_key (McPack *pack)
{
  return pack != NULL ? mc_pack_get_key (pack) : "loose levels";
}

GPtrArray *
mc_pack_summary_entries (McPack *pack)
{
  return pack != NULL ? g_ptr_array_ref (mc_pack_get_entries (pack))
                      : mc_attempt_store_list_loose (mc_app_attempts ());
}

char *
mc_pack_summary_title (McPack *pack)
{
  /* Translators: a tab with the generated, daily and pasted levels that are not won yet. */
  return pack != NULL ? mc_pack_dup_title (pack) : g_strdup (_ ("Unfinished Puzzles"));
}

char *
mc_pack_summary_wait (McPack *pack)
{
  if (pack == NULL)
    return NULL;

  const char *key = mc_pack_waits_for (pack, mc_app_settings ());
  const McLevelEntry *level = key != NULL ? mc_library_find_entry (mc_app_library (), key) : NULL;

  if (level != NULL)
    {
      g_autofree char *title = mc_level_entry_title (level);

      /* Translators: %s is a level's number and name. */
      return g_strdup_printf (
          _ ("This pack opens when you have finished the tutorial by winning “%s”."), title);
    }

  const int n_wins = mc_pack_waits_for_wins (pack, mc_app_settings (), &key);
  const GPtrArray *packs = mc_library_get_packs (mc_app_library ());

  for (guint i = 0; n_wins > 0 && i < packs->len; i++)
    if (g_str_equal (mc_pack_get_key (packs->pdata[i]), key))
      {
        g_autofree char *title = mc_pack_dup_title (packs->pdata[i]);

        /* Translators: %s is the title of another pack. */
        return g_strdup_printf (
            ngettext ("This pack opens when you have solved %d more level in “%s”.",
                      "This pack opens when you have solved %d more levels in “%s”.", n_wins),
            n_wins, title);
      }
  return NULL;
}

char *
mc_format_author (const char *author)
{
  /* Translators: %s is the author of a level or a pack. */
  return author != NULL && *author != '\0' ? g_strdup_printf (_ ("By %s"), author) : NULL;
}
