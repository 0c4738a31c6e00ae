#include "mc-span.h"

char *
mc_span_dup (McSpan span)
{
  return g_strndup (span.start, mc_span_length (span));
}

static gboolean
is_padding (gunichar c)
{
  return g_unichar_isspace (c) || c == '\v' || c == 0xFEFF || c == 0x200B;
}

McSpan
mc_span_trim (McSpan span)
{
  while (is_padding (mc_span_first (span)))
    span.start = g_utf8_next_char (span.start);
  while (is_padding (mc_span_last (span)))
    span.end = g_utf8_prev_char (span.end);
  return span;
}

gunichar
mc_span_first (McSpan span)
{
  return span.start < span.end ? g_utf8_get_char (span.start) : 0;
}

gunichar
mc_span_last (McSpan span)
{
  return span.start < span.end ? g_utf8_get_char (g_utf8_prev_char (span.end)) : 0;
}

gboolean
mc_span_contains (McSpan span, gunichar c)
{
  return g_utf8_strchr (span.start, mc_span_length (span), c) != NULL;
}

McSpan
mc_span_take_line (const char **rest)
{
  const McSpan line = { *rest, *rest + strcspn (*rest, "\r\n") };

  *rest = line.end;
  *rest += **rest == '\r';
  *rest += **rest == '\n';
  return line;
}

char *
mc_span_quote (McSpan span)
{
  const int max_length = 40;
  g_autofree char *text = mc_span_dup (span);

  if (g_utf8_strlen (text, -1) <= max_length)
    return g_steal_pointer (&text);
  *g_utf8_offset_to_pointer (text, max_length) = '\0';
  return g_strconcat (text, "…", NULL);
}
