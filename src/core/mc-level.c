#include "mc-level.h"

#include <glib/gi18n.h>

static const char *const difficulty_words[MC_N_DIFFICULTIES] = { "easy", "medium", "hard" };

McLevel *
mc_level_new (McGrid *grid)
{
  McLevel *self = g_atomic_rc_box_new0 (McLevel);

  self->grid = grid;
  return self;
}

McLevel *
mc_level_ref (McLevel *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear_level (gpointer data)
{
  McLevel *self = data;

  for (int text = 0; text < MC_N_TEXTS; text++)
    g_free (self->texts[text]);
  g_clear_pointer (&self->translations, g_hash_table_unref);
  mc_grid_free (self->grid);
  g_free (self->legend);
  g_free (self->letters);
}

void
mc_level_unref (McLevel *self)
{
  g_atomic_rc_box_release_full (self, clear_level);
}

static const char *
own_translation (const McLevel *self, McText text)
{
  if (self->translations == NULL)
    return NULL;
  for (const char *const *language = g_get_language_names (); *language != NULL; language++)
    {
      g_autofree char *locale = g_ascii_strdown (*language, -1);
      g_autofree char *key = g_strdup_printf ("%s[%s]", mc_text_key (text), locale);
      const char *found = g_hash_table_lookup (self->translations, key);

      /* The plain text counts as English, which then goes before any later choice of language. */
      if (found != NULL || g_str_equal (locale, "en"))
        return found;
    }
  return NULL;
}

const char *
mc_level_get_text (const McLevel *self, McText text)
{
  const char *own = own_translation (self, text);

  if (own != NULL)
    return own;
  return self->texts[text] != NULL ? g_dpgettext2 (GETTEXT_PACKAGE, "level", self->texts[text])
                                   : "";
}

static void
append_text (GString *file, const McLevel *self, McText text)
{
  if (self->texts[text] != NULL)
    g_string_append_printf (file, "%s: %s\n", mc_text_key (text), self->texts[text]);
}

static void
append_legend_and_rows (GString *file, const McGrid *grid)
{
  g_autoptr (GString) rows = g_string_new ("\n");
  McLegend legend = { 0 };
  const char *gap = "\n";

  for (int i = 0; i < mc_grid_n_cells (grid); i++)
    {
      const McCell cell = grid->cells[i];

      g_string_append_unichar (rows, mc_cell_needs_letter (cell)
                                         ? (gunichar) mc_legend_assign (&legend, cell)
                                         : mc_cell_to_symbol (cell));
      if ((i + 1) % grid->width == 0)
        g_string_append_c (rows, '\n');
    }
  for (int letter = 0; letter < MC_LEGEND_SIZE; letter++)
    if (mc_legend_has (&legend, letter))
      {
        g_autofree char *words = mc_cell_to_words (legend.cells[letter]);

        g_string_append_printf (file, "%s%c = %s\n", gap, letter, words);
        gap = "";
      }
  g_string_append (file, rows->str);
}

char *
mc_level_to_text (const McLevel *self)
{
  GString *file = g_string_new (NULL);
  g_autoptr (GList) keys =
      self->translations != NULL ? g_hash_table_get_keys (self->translations) : NULL;

  g_string_append_printf (file, "id: %d\n", self->id);
  append_text (file, self, MC_TEXT_NAME);
  g_string_append_printf (file, "difficulty: %s\nmax_mirrors: %d\n",
                          mc_difficulty_to_string (self->difficulty), self->stock.mirrors);
  for (McStockKind kind = 0; kind < MC_N_STOCK_KINDS; kind++)
    if (kind != MC_STOCK_MIRROR && self->stock.counts[kind] > 0)
      g_string_append_printf (file, "%s: %d\n", mc_stock_kinds[kind].key, self->stock.counts[kind]);
  if (self->is_revealed)
    g_string_append (file, "fog: no\n");
  for (McText text = MC_TEXT_DESCRIPTION; text < MC_N_TEXTS; text++)
    append_text (file, self, text);
  keys = g_list_sort (keys, (GCompareFunc) strcmp);
  for (const GList *key = keys; key != NULL; key = key->next)
    g_string_append_printf (file, "%s: %s\n", (const char *) key->data,
                            (const char *) g_hash_table_lookup (self->translations, key->data));
  append_legend_and_rows (file, self->grid);
  return g_string_free (file, FALSE);
}

gunichar
mc_level_symbol_at (const McLevel *self, int index)
{
  return self->letters != NULL && self->letters[index] != 0
             ? (gunichar) self->letters[index]
             : mc_cell_to_symbol (self->grid->cells[index]);
}

const char *
mc_text_key (McText text)
{
  static const char *const keys[MC_N_TEXTS] = { "name", "description", "hint", "author" };

  return keys[text];
}

const char *
mc_difficulty_to_string (McDifficulty difficulty)
{
  return difficulty_words[difficulty];
}

gboolean
mc_difficulty_from_string (const char *word, McDifficulty *difficulty)
{
  for (int candidate = 0; candidate < MC_N_DIFFICULTIES; candidate++)
    if (g_ascii_strcasecmp (word, difficulty_words[candidate]) == 0)
      {
        *difficulty = candidate;
        return TRUE;
      }
  return FALSE;
}

const char *
mc_difficulty_label (McDifficulty difficulty)
{
  /* Translators: the difficulty of a level. */
  static const char *const labels[MC_N_DIFFICULTIES] = { N_ ("Easy"), N_ ("Medium"), N_ ("Hard") };

  return _ (labels[difficulty]);
}
