#include "mc-lines.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* A colon is no piece, so it makes a field unless it is a slip in a row. */
static gboolean
read_field (McLine *line)
{
  const McSpan content = line->content;
  const char *colon = memchr (content.start, ':', mc_span_length (content));

  if (colon == NULL || colon == content.start)
    return FALSE;

  const McSpan key = mc_span_trim ((McSpan){ content.start, colon });
  const gboolean has_wall =
      mc_span_contains (key, MC_WALL_SYMBOL)
      || (mc_symbol_is_wall (mc_span_last (content)) && !g_unichar_isalpha (mc_span_first (key)));
  if (has_wall && mc_row_is_mostly_pieces (key))
    return FALSE;
  line->key = key;
  line->value = mc_span_trim ((McSpan){ colon + 1, content.end });
  return TRUE;
}

/* A row with a gap or a slip at its start is still a row, but a sentence is not. Without a wall,
 * "..." or "2027" is no attempt at a row, unless it is long enough for one. */
static gboolean
is_row_with_gap (McSpan text)
{
  const gboolean has_wall = mc_span_contains (text, MC_WALL_SYMBOL);

  if ((has_wall || mc_span_length (text) > 4) && mc_row_is_mostly_pieces (text))
    return TRUE;
  return (mc_symbol_is_wall (mc_span_last (text)) || mc_span_contains (text, '.'))
         && mc_row_is_plausible (text);
}

static gboolean
read_legend (McLine *line)
{
  const McSpan content = line->content;
  const McSpan rest = mc_span_trim ((McSpan){ g_utf8_next_char (content.start), content.end });

  if (!g_ascii_isalpha (*content.start) || mc_span_first (rest) != '='
      || mc_span_contains (rest, ':'))
    return FALSE;
  line->key = (McSpan){ content.start, content.start + 1 };
  line->value = mc_span_trim ((McSpan){ rest.start + 1, content.end });
  return TRUE;
}

static McLineKind
classify (McLine *line)
{
  const gunichar first = mc_span_first (line->content);

  if (first == 0)
    return MC_LINE_BLANK;
  if (first == MC_WALL_SYMBOL)
    return MC_LINE_ROW;
  if (read_legend (line))
    return MC_LINE_LEGEND;
  if (first != '#' && read_field (line))
    return MC_LINE_FIELD;

  const McSpan row = mc_row_without_note (line->content);
  if (first != '#')
    return is_row_with_gap (row) ? MC_LINE_ROW : MC_LINE_STRAY;

  const gboolean fits = mc_hash_rows_include (&line->hash_rows, row) && mc_row_is_plausible (row);
  line->resembles_row = fits && line->hash_rows.are_comments;
  return fits && !line->resembles_row ? MC_LINE_ROW : MC_LINE_COMMENT;
}

static gboolean
advance (McLine *line)
{
  if (*line->next == '\0')
    return FALSE;

  *line = (McLine){ .number = line->number + 1,
                    .next = line->next,
                    .wrapping = line->wrapping,
                    .hash_rows = line->hash_rows };
  line->whole = mc_span_take_line (&line->next);
  line->parts = mc_wrapping_split (&line->wrapping, line->whole);
  line->content = mc_span_trim (line->parts.body);
  line->kind = classify (line);
  if (line->kind == MC_LINE_ROW)
    {
      const McSpan row = mc_row_without_note (line->content);

      line->note = mc_span_trim ((McSpan){ row.end, line->content.end });
      line->content = row;
    }
  return TRUE;
}

static McHashRows
find_hash_rows (McLine line)
{
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (McRowCandidate));
  gboolean has_comments = FALSE;

  while (advance (&line))
    {
      const McRowCandidate row = { mc_row_without_note (line.content), line.number };
      const gboolean is_plausible = line.kind == MC_LINE_COMMENT && mc_row_is_plausible (row.text);

      if (line.kind == MC_LINE_ROW || is_plausible)
        g_array_append_val (candidates, row);
      has_comments |= is_plausible;
    }
  return has_comments ? mc_hash_rows_find (candidates) : (McHashRows){ 0 };
}

McLine
mc_lines_begin (const char *text)
{
  return (McLine){ .next = g_str_has_prefix (text, BYTE_ORDER_MARK)
                               ? text + strlen (BYTE_ORDER_MARK)
                               : text };
}

gboolean
mc_lines_next (McLine *line)
{
  if (line->number == 0)
    {
      line->wrapping = mc_wrapping_survey (line->next);
      line->hash_rows = find_hash_rows (*line);
    }
  return advance (line);
}

gboolean
mc_lines_find_field (const char *text, const char *key, McLine *line)
{
  for (*line = mc_lines_begin (text); mc_lines_next (line);)
    {
      g_autofree char *found = line->kind == MC_LINE_FIELD ? mc_key_normalize (line->key) : NULL;

      if (g_strcmp0 (found, key) == 0)
        return TRUE;
    }
  return FALSE;
}

int
mc_line_column (const McLine *line, const char *at)
{
  return (int) g_utf8_pointer_to_offset (line->whole.start, at) + 1;
}

char *
mc_key_normalize (McSpan key)
{
  GString *normal = g_string_new (NULL);
  const char *bracket = memchr (key.start, '[', mc_span_length (key));
  const McSpan name = mc_span_trim ((McSpan){ key.start, bracket != NULL ? bracket : key.end });

  g_string_append_len (normal, name.start, mc_span_length (name));
  for (const char *at = bracket; at != NULL && at < key.end; at++)
    if (!g_ascii_isspace (*at))
      g_string_append_c (normal, *at == '-' ? '_' : *at);
  return g_string_free (g_string_ascii_down (normal), FALSE);
}
