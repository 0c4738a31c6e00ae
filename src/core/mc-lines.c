#include "mc-lines.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"
#define WALL "█"

/* Variation selectors, zero-width spaces and a stray BOM: all are invisible in an editor. */
static gboolean
is_invisible (gunichar c)
{
  return (c >= 0xFE00 && c <= 0xFE0F) || c == 0xFEFF || c == 0x200B || c == 0x2060;
}

static gboolean
is_padding (gunichar c)
{
  return g_unichar_isspace (c) || c == '\v' || c == 0xFEFF || c == 0x200B;
}

static gboolean
starts_with (const char *text, const char *prefix)
{
  return strncmp (text, prefix, strlen (prefix)) == 0;
}

static McSpan
trim (McSpan span)
{
  while (span.start < span.end && is_padding (g_utf8_get_char (span.start)))
    span.start = g_utf8_next_char (span.start);
  while (span.start < span.end && is_padding (g_utf8_get_char (g_utf8_prev_char (span.end))))
    span.end = g_utf8_prev_char (span.end);
  return span;
}

gunichar
mc_row_next_symbol (McSpan *row)
{
  while (row->start < row->end)
    {
      const gunichar symbol = g_utf8_get_char (row->start);

      row->start = g_utf8_next_char (row->start);
      if (!is_invisible (symbol))
        return g_unichar_isspace (symbol) ? '.' : symbol;
    }
  return 0;
}

/* A row with a gap or a slip at its start is still a row, but a sentence is not. */
static gboolean
is_mostly_symbols (McSpan span, gunichar also)
{
  int balance = 0;
  McCell cell;

  for (const char *at = span.start; at < span.end; at = g_utf8_next_char (at))
    {
      const gunichar c = g_utf8_get_char (at);

      if (!g_unichar_isspace (c) && !is_invisible (c))
        balance += c == also || mc_cell_from_symbol (c, &cell) ? 1 : -1;
    }
  return balance > 0;
}

static McLineKind
classify (McLine *line)
{
  const McSpan content = line->content;

  if (content.start == content.end)
    return MC_LINE_BLANK;
  if (*content.start == '#')
    return MC_LINE_COMMENT;
  if (starts_with (content.start, WALL))
    return MC_LINE_ROW;

  const char *colon = memchr (content.start, ':', mc_span_length (content));
  if (colon != NULL && colon > content.start
      && !is_mostly_symbols ((McSpan){ content.start, colon }, 0))
    {
      line->key = trim ((McSpan){ content.start, colon });
      line->value = trim ((McSpan){ colon + 1, content.end });
      return MC_LINE_FIELD;
    }
  /* Without a wall, "..." or "2027" is no attempt at a row, unless it is long enough for one. */
  const gboolean could_be_row = g_strstr_len (content.start, mc_span_length (content), WALL) != NULL
                                || mc_span_length (content) > 4;
  return could_be_row && is_mostly_symbols (content, 0) ? MC_LINE_ROW : MC_LINE_STRAY;
}

McLine
mc_lines_begin (const char *text)
{
  return (McLine){ .next = starts_with (text, BYTE_ORDER_MARK) ? text + strlen (BYTE_ORDER_MARK)
                                                               : text };
}

gboolean
mc_lines_next (McLine *line)
{
  const char *start = line->next;

  if (*start == '\0')
    return FALSE;

  const char *end = start + strcspn (start, "\r\n");
  *line = (McLine){ .number = line->number + 1, .whole = { start, end }, .next = end };
  line->next += *line->next == '\r';
  line->next += *line->next == '\n';
  line->content = trim (line->whole);
  line->kind = classify (line);
  return TRUE;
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

gboolean
mc_line_is_hash_row (const McLine *line)
{
  const McSpan content = line->content;

  return line->kind == MC_LINE_COMMENT && mc_span_length (content) >= 3 && content.end[-1] == '#'
         && is_mostly_symbols (content, '#');
}

char *
mc_span_dup (McSpan span)
{
  return g_strndup (span.start, mc_span_length (span));
}

char *
mc_key_normalize (McSpan key)
{
  GString *normal = g_string_new (NULL);
  const char *bracket = memchr (key.start, '[', mc_span_length (key));
  const McSpan name = trim ((McSpan){ key.start, bracket != NULL ? bracket : key.end });

  g_string_append_len (normal, name.start, mc_span_length (name));
  for (const char *at = bracket; at != NULL && at < key.end; at++)
    if (!g_ascii_isspace (*at))
      g_string_append_c (normal, *at == '-' ? '_' : *at);
  return g_string_free (g_string_ascii_down (normal), FALSE);
}
