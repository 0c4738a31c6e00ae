/* Finds what chats and e-mail put round a level: `>` before its lines, and the marks that open and
 * close a code fence or a quotation. */
#pragma once

#include "mc-span.h"

typedef enum
{
  MC_WRAP_BACKTICK,
  MC_WRAP_TILDE,
  MC_WRAP_QUOTE,
  MC_N_WRAP_SIGNS
} McWrapSign;

/* What is known of the whole text, and of the lines passed. */
typedef struct
{
  gboolean has_prefixes;
  const char *last_mark;     /* where the last line that ends in a mark starts, or the text */
  int open[MC_N_WRAP_SIGNS]; /* how many wait to be closed */
  gboolean has_seen_mark, has_seen_value, follows_floor;
} McWrapping;

/* A line is its margin, any opening marks, its body and any closing marks. */
typedef struct
{
  McSpan margin; /* indentation and `>` */
  McSpan body;
  gboolean opens, closes;
} McLineParts;

/* @text is valid UTF-8 and ends in NUL. */
McWrapping mc_wrapping_survey (const char *text);

/* Give it each @line of the text in turn. */
McLineParts mc_wrapping_split (McWrapping *self, McSpan line);
