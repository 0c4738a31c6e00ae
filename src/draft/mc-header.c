#include "mc-header.h"

#include "mc-rewrite.h"

static char *
normalize (const char *key)
{
  return mc_key_normalize ((McSpan){ key, key + strlen (key) });
}

static gboolean
next_field (McLine *line)
{
  while (mc_lines_next (line))
    if (line->kind == MC_LINE_FIELD)
      return TRUE;
  return FALSE;
}

static gboolean
find_field (const char *text, const char *key, McLine *line)
{
  g_autofree char *wanted = normalize (key);

  return mc_lines_find_field (text, wanted, line);
}

char *
mc_header_get (const char *text, const char *key)
{
  McLine line;

  return find_field (text, key, &line) ? mc_span_dup (line.value) : NULL;
}

int
mc_header_get_number (const char *text, const char *key, int max, int fallback)
{
  g_autofree char *value = mc_header_get (text, key);
  gint64 number;

  if (value == NULL || !g_ascii_string_to_signed (value, 10, 0, max, &number, NULL))
    return fallback;
  return (int) number;
}

char *
mc_header_clean_value (const char *value)
{
  g_autofree char *field = g_strconcat (MC_KEY_NAME ":", value, NULL);

  /* The reader decides what white space is. */
  return mc_header_get (g_strdelimit (field, "\r\n", ' '), MC_KEY_NAME);
}

/* Whether two normalized keys differ at most in their language, or both count the stock. */
static gboolean
are_related (const char *a, const char *b)
{
  const gsize length = strcspn (a, "[");

  return (length == strcspn (b, "[") && strncmp (a, b, length) == 0)
         || (g_str_has_prefix (a, "max_") && g_str_has_prefix (b, "max_"));
}

/* Finds the field that @key should follow. */
static gboolean
find_place (const char *text, const char *key, McLine *place)
{
  g_autofree char *wanted = normalize (key);
  gboolean has_field = FALSE, has_relative = FALSE;

  for (McLine line = mc_lines_begin (text); next_field (&line); has_field = TRUE)
    {
      g_autofree char *found = mc_key_normalize (line.key);
      const gboolean is_relative = are_related (found, wanted);

      if (is_relative || !has_relative)
        *place = line;
      has_relative |= is_relative;
    }
  return has_field;
}

static gboolean
precedes_header (const McLine *line)
{
  return line->whole.end < line->next
         && (line->kind == MC_LINE_COMMENT || (line->kind == MC_LINE_BLANK && line->parts.opens));
}

/* The first field goes below any opening fence and comments, with a blank line after it. */
static void
start_header (McRewrite *rewrite, const char *text, const char *field)
{
  McLine line = mc_lines_begin (text);
  gboolean has_line;

  while ((has_line = mc_lines_next (&line)) && precedes_header (&line))
    continue;
  mc_rewrite_keep (rewrite, has_line ? line.parts.body.start : line.next);
  g_string_append (rewrite->out, field);
  mc_rewrite_add_empty_line (rewrite, &line);
  mc_rewrite_break_line (rewrite, &line);
}

static void
add_field (McRewrite *rewrite, const char *text, const char *key, const char *value)
{
  g_autofree char *field = g_strconcat (key, ": ", value, NULL);
  McLine place;

  if (!find_place (text, key, &place))
    {
      start_header (rewrite, text, field);
      return;
    }
  mc_rewrite_keep (rewrite, place.parts.body.end);
  mc_rewrite_break_line (rewrite, &place);
  g_string_append (rewrite->out, field);
}

static void
change_field (McRewrite *rewrite, const McLine *line, const char *value)
{
  const gboolean had_value = mc_span_length (line->value) > 0;

  if (*value == '\0')
    mc_rewrite_drop_line (rewrite, line);
  else if (had_value)
    mc_rewrite_drop (rewrite, line->value);
  else
    {
      mc_rewrite_drop (rewrite, (McSpan){ line->content.end, line->parts.body.end });
      g_string_append_c (rewrite->out, ' ');
    }
  g_string_append (rewrite->out, value);
}

char *
mc_header_set (const char *text, const char *key, const char *value)
{
  g_autofree char *clean = mc_header_clean_value (value);
  McRewrite rewrite = mc_rewrite_begin (text);
  McLine line;

  if (find_field (text, key, &line))
    change_field (&rewrite, &line, clean);
  else if (*clean != '\0')
    add_field (&rewrite, text, key, clean);
  return mc_rewrite_finish (&rewrite);
}

char *
mc_header_set_number (const char *text, const char *key, int value)
{
  g_autofree char *digits = g_strdup_printf ("%d", value);

  return mc_header_set (text, key, digits);
}

/* Returns: (transfer full) (nullable): what stands in the key's brackets. */
static char *
language_of (McSpan key)
{
  const char *open = memchr (key.start, '[', mc_span_length (key));

  if (open == NULL || key.end[-1] != ']')
    return NULL;
  return g_strstrip (mc_span_dup ((McSpan){ open + 1, key.end - 1 }));
}

GStrv
mc_header_list_languages (const char *text)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GStrvBuilder) languages = g_strv_builder_new ();

  for (McLine line = mc_lines_begin (text); next_field (&line);)
    {
      g_autofree char *language = language_of (line.key);
      g_autofree char *key = mc_key_normalize (line.key);
      if (language != NULL && *language != '\0'
          && g_hash_table_add (seen, g_strdup (strchr (key, '['))))
        g_strv_builder_add (languages, language);
    }
  return g_strv_builder_end (languages);
}

gboolean
mc_header_is_same_language (const char *a, const char *b)
{
  g_autofree char *a_key = g_strconcat ("[", a, NULL);
  g_autofree char *b_key = g_strconcat ("[", b, NULL);
  g_autofree char *a_normal = normalize (a_key);
  g_autofree char *b_normal = normalize (b_key);

  return g_str_equal (a_normal, b_normal);
}
