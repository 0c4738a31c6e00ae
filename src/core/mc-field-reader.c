#include "mc-field-reader.h"

#include <glib/gi18n.h>

typedef struct
{
  McLevel *level;
  GArray *problems;
  GTree *seen; /* a normalized key to the McLine that first had it */
} Reader;

static McFilePlace
place_of (const McLine *line, McSpan part)
{
  return (McFilePlace){ line->number, mc_line_column (line, part.start), MC_NOWHERE };
}

/* GLib 2.74 sets up its number parser on first use. A thread that waits for that finds errno
 * changed, and takes a good number for a bad one. */
__attribute__ ((constructor)) static void
prime_number_parser (void)
{
  g_ascii_strtoll ("0", NULL, 10);
}

static int
read_number (Reader *reader, const McLine *line, const char *key, int min, int max)
{
  g_autofree char *value = mc_span_dup (line->value);
  gint64 number = 0;

  if (!g_ascii_string_to_signed (value, 10, min, max, &number, NULL))
    {
      g_autofree char *quoted = mc_span_quote (line->value);

      mc_problems_add (
          reader->problems, MC_SEVERITY_ERROR, place_of (line, line->value),
          /* Translators: the first %s is a key of the level file, such as max_mirrors. */
          _ ("“%s” must be a whole number from %d to %d, not “%s”."), key, min, max, quoted);
    }
  return (int) number;
}

static void
read_difficulty (Reader *reader, const McLine *line)
{
  g_autofree char *value = mc_span_dup (line->value);

  if (!mc_difficulty_from_string (value, &reader->level->difficulty))
    {
      g_autofree char *quoted = mc_span_quote (line->value);

      mc_problems_add (reader->problems, MC_SEVERITY_ERROR, place_of (line, line->value),
                       /* Translators: keep the words of the level file in English. */
                       _ ("“difficulty” must be easy, medium or hard, not “%s”."), quoted);
    }
}

static void
read_fog (Reader *reader, const McLine *line)
{
  g_autofree char *value = mc_span_dup (line->value);
  g_autofree char *quoted = mc_span_quote (line->value);

  reader->level->is_revealed = g_ascii_strcasecmp (value, "no") == 0;
  if (!reader->level->is_revealed && g_ascii_strcasecmp (value, "yes") != 0)
    mc_problems_add (reader->problems, MC_SEVERITY_WARNING, place_of (line, line->value),
                     /* Translators: keep the words of the level file in English. */
                     _ ("“fog” must be yes or no, not “%s”. The cave stays dark."), quoted);
}

static gboolean
is_locale_suffix (const char *suffix)
{
  if (*suffix != '[')
    return FALSE;

  const gsize length = strspn (suffix + 1, "abcdefghijklmnopqrstuvwxyz0123456789_.@");
  return length > 0 && g_str_equal (suffix + 1 + length, "]");
}

static void
add_translation (McLevel *level, const char *key, McSpan value)
{
  if (level->translations == NULL)
    level->translations = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_hash_table_insert (level->translations, g_strdup (key), mc_span_dup (value));
}

/* Returns: FALSE if @key names no text. */
static gboolean
read_text (Reader *reader, const McLine *line, const char *key)
{
  for (McText text = 0; text < MC_N_TEXTS; text++)
    {
      if (!g_str_has_prefix (key, mc_text_key (text)))
        continue;

      const char *suffix = key + strlen (mc_text_key (text));
      if (*suffix != '\0' && !is_locale_suffix (suffix))
        return FALSE;

      if (mc_span_length (line->value) == 0)
        {
          if (text == MC_TEXT_NAME && *suffix == '\0')
            mc_problems_add (reader->problems, MC_SEVERITY_ERROR, place_of (line, line->value),
                             _ ("The name is empty. Give the level a name."));
        }
      else if (*suffix == '\0')
        reader->level->texts[text] = mc_span_dup (line->value);
      else
        add_translation (reader->level, key, line->value);
      return TRUE;
    }
  return FALSE;
}

static gboolean
read_known_field (Reader *reader, const McLine *line, const char *key)
{
  McStockKind kind = 0;

  while (kind < MC_N_STOCK_KINDS && !g_str_equal (key, mc_stock_kinds[kind].key))
    kind++;
  if (g_str_equal (key, "id"))
    reader->level->id = read_number (reader, line, key, 1, G_MAXINT32);
  else if (kind < MC_N_STOCK_KINDS)
    reader->level->stock.counts[kind] = read_number (reader, line, key, 0, MC_LEVEL_MAX_MIRRORS);
  else if (g_str_equal (key, "fog"))
    read_fog (reader, line);
  else if (g_str_equal (key, "difficulty"))
    read_difficulty (reader, line);
  else
    return read_text (reader, line, key);
  return TRUE;
}

static void
read_field (Reader *reader, const McLine *line)
{
  g_autofree char *key = mc_key_normalize (line->key);
  g_autofree char *quoted = mc_span_quote (line->key);
  const McLine *first = g_tree_lookup (reader->seen, key);

  if (first != NULL)
    {
      mc_problems_add (reader->problems, MC_SEVERITY_ERROR, place_of (line, line->key),
                       _ ("The key “%s” is already given on line %d. Keep only one of them."),
                       quoted, first->number);
      return;
    }
  if (!read_known_field (reader, line, key))
    mc_problems_add (
        reader->problems, MC_SEVERITY_WARNING, place_of (line, line->key),
        /* Translators: keep the keys of the level file in English. */
        _ ("The key “%s” is unknown and has no effect. The keys are id, name, difficulty, max_mirrors, description, hint, author, fog, max_splitters, max_red_prisms, max_green_prisms and max_blue_prisms."),
        quoted);
  g_tree_insert (reader->seen, g_steal_pointer (&key), (gpointer) line);
}

static void
check_required (Reader *reader)
{
  static const struct
  {
    const char *key, *example;
  } required[] = {
    { "id", "1" },
    { "name", "Echo" },
    { "difficulty", "easy" },
    { "max_mirrors", "3" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (required); i++)
    if (g_tree_lookup (reader->seen, required[i].key) == NULL)
      mc_problems_add (reader->problems, MC_SEVERITY_ERROR, MC_WHOLE_FILE,
                       _ ("The key “%s” is missing. Add a line such as “%s: %s”."), required[i].key,
                       required[i].key, required[i].example);
}

static int
compare_keys (gconstpointer a, gconstpointer b, gpointer unused)
{
  return strcmp (a, b);
}

void
mc_fields_read (const GArray *fields, McLevel *level, GArray *problems)
{
  g_autoptr (GTree) seen = g_tree_new_full (compare_keys, NULL, g_free, NULL);
  Reader reader = { level, problems, seen };

  for (guint i = 0; i < fields->len; i++)
    read_field (&reader, &g_array_index (fields, McLine, i));
  check_required (&reader);
}
