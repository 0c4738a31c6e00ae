/* Parts of a UTF-8 text. */
#pragma once

#include <glib.h>

/* Someone else owns the text. */
typedef struct
{
  const char *start, *end;
} McSpan;

static inline int
mc_span_length (McSpan span)
{
  return (int) (span.end - span.start);
}

/* Returns: (transfer full) */
char *mc_span_dup (McSpan span);

/* Returns: (transfer full): @span, cut short enough for a message. */
char *mc_span_quote (McSpan span);

/* Leaves out the white space round @span. */
McSpan mc_span_trim (McSpan span);

/* Both give 0 for an empty @span. */
gunichar mc_span_first (McSpan span);
gunichar mc_span_last (McSpan span);

gboolean mc_span_contains (McSpan span, gunichar c);

/* Takes the line at *@rest, without its ending, and moves *@rest to the next one. */
McSpan mc_span_take_line (const char **rest);
