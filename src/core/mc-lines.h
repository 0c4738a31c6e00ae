/* Splits the text of a level file into lines, fields and cells. It judges nothing and allocates
 * nothing, so that the strict reader and the editor's forgiving one agree on what a line is. */
#pragma once

#include "mc-piece.h"

/* Part of a text that someone else owns. */
typedef struct
{
  const char *start, *end;
} McSpan;

typedef enum
{
  MC_LINE_BLANK,
  MC_LINE_COMMENT,
  MC_LINE_FIELD,
  MC_LINE_ROW,
  MC_LINE_STRAY, /* none of those */
} McLineKind;

typedef struct
{
  McLineKind kind;
  int number;        /* from 1 */
  McSpan whole;      /* without a BOM or the line ending, which runs from here to `next` */
  McSpan content;    /* without the white space round it */
  McSpan key, value; /* of a field, likewise */
  const char *next;
} McLine;

/* @text must be valid UTF-8, end in NUL and outlive the lines:
 *
 *   for (McLine line = mc_lines_begin (text); mc_lines_next (&line);) */
McLine mc_lines_begin (const char *text);
gboolean mc_lines_next (McLine *line);

/* Finds the first field of @text whose normalized key is @key. */
gboolean mc_lines_find_field (const char *text, const char *key, McLine *line);

/* The column of @at, which lies in @line. */
int mc_line_column (const McLine *line, const char *at);

/* Whether a comment looks like a grid row whose walls were drawn with `#`. */
gboolean mc_line_is_hash_row (const McLine *line);

/* Takes the next symbol from the content of a row: white space comes back as `.`, and variation
 * selectors are skipped. Returns: 0 at the end. */
gunichar mc_row_next_symbol (McSpan *row);

static inline int
mc_span_length (McSpan span)
{
  return (int) (span.end - span.start);
}

/* Returns: (transfer full) */
char *mc_span_dup (McSpan span);

/* Returns: (transfer full): @key in the one spelling by which keys are compared, so that
 * "Hint [pt-BR]" gives "hint[pt_br]". */
char *mc_key_normalize (McSpan key);
