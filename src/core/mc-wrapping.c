#include "mc-wrapping.h"

#include "mc-row.h"

#define NO_MARK MC_N_WRAP_SIGNS
#define FENCE_LENGTH 3

static McWrapSign
mark_of (gunichar c)
{
  if (c == '`')
    return MC_WRAP_BACKTICK;
  if (c == '~')
    return MC_WRAP_TILDE;
  return c != 0 && g_utf8_strchr ("\"'“”„‘’‚«»‹›", -1, c) != NULL ? MC_WRAP_QUOTE : NO_MARK;
}

/* Takes the marks of one kind from the start of @span. Returns: their number. */
static int
take_marks (McSpan *span, McWrapSign mark)
{
  int count = 0;

  for (; mark_of (mc_span_first (*span)) == mark; count++)
    span->start = g_utf8_next_char (span->start);
  return count;
}

static McSpan
without_last_marks (McSpan span)
{
  while (mark_of (mc_span_last (span)) != NO_MARK)
    span = mc_span_trim ((McSpan){ span.start, g_utf8_prev_char (span.end) });
  return span;
}

static gboolean
is_only_marks (McSpan span)
{
  return mc_span_length (without_last_marks (span)) == 0;
}

/* Before floor, `>` is a lamp in a row that lacks its wall. */
static gboolean
starts_with_prefix (McSpan span)
{
  return mc_span_first (span) == '>' && span.start[1] != '.';
}

/* Returns: @span, trimmed and without its margin. */
static McSpan
skip_margin (const McWrapping *self, McSpan span)
{
  span = mc_span_trim (span);
  while (self->has_prefixes && starts_with_prefix (span))
    span = mc_span_trim ((McSpan){ span.start + 1, span.end });
  return span;
}

McWrapping
mc_wrapping_survey (const char *text)
{
  McWrapping self = { .last_mark = text };
  int n_prefixed = 0, n_prefixed_fields = 0, n_plain_fields = 0;

  for (const char *rest = text; *rest != '\0';)
    {
      const McSpan line = mc_span_take_line (&rest);
      const McSpan content = mc_span_trim (line);
      const gboolean has_colon = memchr (line.start, ':', mc_span_length (line)) != NULL;

      n_prefixed += starts_with_prefix (content);
      n_prefixed_fields += has_colon && starts_with_prefix (content);
      n_plain_fields += has_colon && !starts_with_prefix (content);
      if (mark_of (mc_span_last (content)) != NO_MARK)
        self.last_mark = line.start;
    }
  /* "> name: Old" among plain keys is an unknown key, and some chats quote all that follows ">>>".
   */
  self.has_prefixes = (n_prefixed >= 3 && (n_prefixed > n_prefixed_fields || n_plain_fields == 0))
                      || strncmp (text, ">>> ", 4) == 0;
  return self;
}

/* As in "```text". */
static gboolean
is_language_name (McSpan span)
{
  for (const char *at = span.start; at < span.end; at++)
    if (!g_ascii_isalnum (*at) && strchr ("_+-", *at) == NULL)
      return FALSE;
  return TRUE;
}

/* A mark before a key that is given again sets that key aside. */
static gboolean
starts_later_line (McSpan key)
{
  for (const char *rest = key.end; *rest != '\0';)
    if (g_ascii_strncasecmp (mc_span_trim (mc_span_take_line (&rest)).start, key.start,
                             mc_span_length (key))
        == 0)
      return TRUE;
  return FALSE;
}

/* Whether @count marks before @rest open something, and are not water or part of a key. */
static gboolean
is_opening (const McWrapping *self, McWrapSign mark, int count, McSpan rest)
{
  const char *colon = memchr (rest.start, ':', mc_span_length (rest));

  if (mark == MC_WRAP_TILDE)
    return count >= FENCE_LENGTH && !self->follows_floor
           && (colon != NULL || !mc_span_contains (rest, '.'));
  if (count >= FENCE_LENGTH || is_only_marks (rest)
      || mark_of (mc_span_first (rest)) == MC_WRAP_BACKTICK)
    return TRUE;
  if (colon == NULL && mc_symbol_is_wall (mc_span_first (rest)))
    return TRUE;
  if (colon != NULL && mark_of (mc_span_last ((McSpan){ rest.start, colon })) != NO_MARK)
    return FALSE;
  if (self->last_mark <= rest.start && mark_of (mc_span_last (rest)) == NO_MARK)
    return FALSE;
  if (self->has_seen_mark || self->has_seen_value)
    return self->has_seen_mark;
  return colon == NULL || mc_span_last (rest) == ':'
         || !starts_later_line ((McSpan){ rest.start, colon + 1 });
}

static gboolean
take_opening (McWrapping *self, McSpan *content)
{
  const McWrapSign mark = mark_of (mc_span_first (*content));
  McSpan rest = *content;

  if (mark == NO_MARK)
    return FALSE;

  const int count = take_marks (&rest, mark);
  rest = skip_margin (self, rest);
  if (!is_opening (self, mark, count, rest))
    return FALSE;
  if (count >= FENCE_LENGTH && is_language_name (rest))
    rest.start = rest.end;
  /* Marks with a line to themselves may as well be the closing ones. */
  self->open[mark] = is_only_marks (rest) && self->open[mark] > 0 ? 0 : count;
  self->has_seen_mark = TRUE;
  *content = rest;
  return TRUE;
}

/* A value may end in a mark of its own. That closes only if no later mark could, or if the next
 * line opens anew. */
static gboolean
may_close_after_text (const McWrapping *self, McSpan line, gboolean has_opened)
{
  McSpan next = { line.end, line.end };

  if (self->last_mark <= line.start)
    return TRUE;
  for (const char *rest = line.end; next.start == next.end && *rest != '\0';)
    next = skip_margin (self, mc_span_take_line (&rest));
  return mark_of (mc_span_first (next)) != NO_MARK
         && (has_opened || !is_only_marks (next) || next.end < self->last_mark);
}

/* Returns: where the closing marks start, which is the end of @content if it has none. */
static const char *
take_closing (McWrapping *self, McSpan line, McSpan content, gboolean has_opened)
{
  const McSpan bare = without_last_marks (content);

  if (bare.end == content.end)
    return content.end;

  const gboolean is_row = mc_symbol_is_wall (mc_span_last (bare)) && !mc_span_contains (bare, ':');
  if (!is_row && !may_close_after_text (self, line, has_opened))
    return content.end;

  for (McWrapSign mark; (mark = mark_of (mc_span_last (content))) != NO_MARK; self->open[mark] = 0)
    {
      McSpan rest = content;
      int count = 0;

      for (; mark_of (mc_span_last (rest)) == mark && (is_row || count < self->open[mark]); count++)
        rest.end = g_utf8_prev_char (rest.end);
      if (count == 0 || (!is_row && count < self->open[mark])
          || (mark == MC_WRAP_TILDE && self->open[mark] == 0))
        break;
      content = mc_span_trim (rest);
    }
  return content.end;
}

McLineParts
mc_wrapping_split (McWrapping *self, McSpan line)
{
  McSpan content = skip_margin (self, line);
  McLineParts parts = { .margin = { line.start, content.start } };

  for (int depth = 0; depth < MC_N_WRAP_SIGNS && take_opening (self, &content); depth++)
    parts.opens = TRUE;

  const char *end = take_closing (self, line, content, parts.opens);
  parts.closes = end < content.end;
  parts.body = (McSpan){ content.start, parts.closes ? end : line.end };

  const gboolean has_colon = memchr (content.start, ':', mc_span_length (content)) != NULL;
  self->has_seen_value |= has_colon && mc_span_last (content) != ':';
  self->follows_floor =
      !has_colon && mc_symbol_is_wall (mc_span_last (content)) && mc_span_contains (content, '.');
  return parts;
}
