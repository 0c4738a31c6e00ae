/* Splits the text of a level file into lines and fields. It reports nothing, so that the strict
 * reader and the editor's forgiving one agree on what a line is. */
#pragma once

#include "mc-hash-rows.h"
#include "mc-row.h"
#include "mc-wrapping.h"

typedef enum
{
  MC_LINE_BLANK, /* or nothing but wrapping */
  MC_LINE_COMMENT,
  MC_LINE_FIELD,
  MC_LINE_LEGEND, /* its key is the letter, and its value the words */
  MC_LINE_ROW,    /* even if its walls are `#` */
  MC_LINE_STRAY,  /* none of those */
} McLineKind;

typedef struct
{
  McLineKind kind;
  int number;   /* from 1 */
  McSpan whole; /* without a BOM or the line ending, which runs from here to `next` */
  McLineParts parts;
  McSpan content;         /* the body, without the white space round it or a row's note */
  McSpan key, value;      /* of a field, likewise */
  McSpan note;            /* words after a row */
  gboolean resembles_row; /* a comment, in a grid that is whole without it */
  const char *next;

  McWrapping wrapping; /* these two are carried from line to line */
  McHashRows hash_rows;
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

/* Returns: (transfer full): @key in the one spelling by which keys are compared, so that
 * "Hint [pt-BR]" gives "hint[pt_br]". */
char *mc_key_normalize (McSpan key);
