#include "mc-listing.h"

#include "mc-app-stores.h"

static char *
fold (const char *text)
{
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  g_autofree char *apart = g_utf8_normalize (text, -1, G_NORMALIZE_NFKD);
  GString *folded = g_string_new (NULL);

  for (const char *at = apart; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)))
      g_string_append_unichar (folded, g_unichar_tolower (g_utf8_get_char (at)));
  return g_string_free (folded, FALSE);
}

GStrv
mc_search_split (const char *search)
{
  g_autofree char *folded = fold (search);

  return g_strsplit (g_strstrip (folded), " ", -1);
}

static gboolean
has_words (const char *folded, GStrv words)
{
  while (*words != NULL && strstr (folded, *words) != NULL)
    words++;
  return *words == NULL;
}

gboolean
mc_search_matches (GStrv words, const char *text)
{
  g_autofree char *folded = fold (text);

  return has_words (folded, words);
}

/* Returns: (transfer full) */
static GPtrArray *
fold_names (const GPtrArray *entries)
{
  GPtrArray *names = g_ptr_array_new_full (entries->len, g_free);

  for (guint i = 0; i < entries->len; i++)
    {
      const McLevelEntry *entry = entries->pdata[i];
      g_autofree char *title = entry->in_pack ? NULL : mc_level_entry_title (entry);

      g_ptr_array_add (
          names, fold (title != NULL ? title : mc_level_get_text (entry->level, MC_TEXT_NAME)));
    }
  return names;
}

/* A number is matched from its first digit, so that 12 finds 12 and 120, but not 312. */
static gboolean
is_wanted (const McListing *self, guint index, GStrv words)
{
  const McLevelEntry *entry = self->entries->pdata[index];
  char number[16] = "";

  if (*words == NULL)
    return TRUE;
  if (g_ascii_isdigit (**words) && entry->in_pack)
    g_snprintf (number, sizeof number, "%d", entry->number);
  return has_words (self->names->pdata[index], words + g_str_has_prefix (number, *words));
}

static void
clear_section (gpointer section)
{
  g_free (((McSection *) section)->title);
}

/* Returns: (transfer full): the index of each entry's section. The first is for those in none. */
static int *
add_sections (McListing *self, McPack *pack)
{
  const GArray *chapters = pack != NULL ? mc_pack_get_chapters (pack) : NULL;
  int *sections = g_new0 (int, self->entries->len);

  g_array_set_size (self->sections, 1);
  for (int i = 0; chapters != NULL && i < (int) chapters->len; i++)
    {
      const McChapter *chapter = &g_array_index (chapters, McChapter, i);
      const McSection section = { i + 1, g_strdup (mc_title_get (chapter->title)),
                                  mc_tally_count (self->entries, chapter->first, chapter->count) };

      g_array_append_val (self->sections, section);
      for (int level = 0; level < chapter->count; level++)
        sections[chapter->first + level] = section.number;
    }
  return sections;
}

McListing *
mc_listing_new (McPack *pack, const char *search, int difficulty, const McListing *previous)
{
  McListing *self = g_new0 (McListing, 1);
  g_autofree gboolean *open = pack != NULL ? mc_pack_list_open (pack, mc_app_settings ()) : NULL;
  g_auto (GStrv) words = mc_search_split (search);
  const gint64 number = g_ascii_strtoll (search, NULL, 10);

  self->entries = mc_pack_summary_entries (pack);
  if (previous != NULL && previous->entries == self->entries && previous->names != NULL)
    self->names = g_ptr_array_ref (previous->names);
  else if (*words != NULL)
    self->names = fold_names (self->entries);
  self->levels = g_array_new (FALSE, FALSE, sizeof (McListedLevel));
  self->sections = g_array_new (FALSE, TRUE, sizeof (McSection));
  g_array_set_clear_func (self->sections, clear_section);

  g_autofree int *sections = add_sections (self, pack);
  for (guint i = 0; i < self->entries->len; i++)
    {
      const McListedLevel listed = { self->entries->pdata[i], open == NULL || open[i],
                                     sections[i] };
      const McLevel *level = listed.entry->level;

      if ((difficulty != MC_ANY_DIFFICULTY
           && (level == NULL || (int) level->difficulty != difficulty))
          || !is_wanted (self, i, words))
        continue;
      if (number > 0 && listed.entry->number == number)
        self->best_match = (int) self->levels->len;
      g_array_append_val (self->levels, listed);
    }
  return self;
}

void
mc_listing_free (McListing *self)
{
  g_ptr_array_unref (self->entries);
  g_clear_pointer (&self->names, g_ptr_array_unref);
  g_array_unref (self->levels);
  g_array_unref (self->sections);
  g_free (self);
}

const char *
mc_card_key (const McLevelEntry *entry)
{
  return entry->level != NULL ? entry->attempt_key : entry->path;
}

int
mc_listing_find (const McListing *self, const char *key)
{
  for (int i = 0; key != NULL && i < (int) self->levels->len; i++)
    if (g_str_equal (mc_card_key (mc_listing_get (self, i)->entry), key))
      return i;
  return -1;
}
