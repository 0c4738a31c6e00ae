/* Copies a level file from start to end while replacing parts of it, so that every byte that is not
 * named stays as it was. */
#pragma once

#include "mc-lines.h"

typedef struct
{
  GString *out;       /* append to it to insert at the place reached */
  const char *copied; /* how far the source has been dealt with */
  McSpan ending;      /* the file's own line ending */
} McRewrite;

/* @text is as for mc_lines_begin(). */
McRewrite mc_rewrite_begin (const char *text);

/* Copies the source up to @place. */
void mc_rewrite_keep (McRewrite *self, const char *place);

/* Copies the source up to @span, and leaves @span out. */
void mc_rewrite_drop (McRewrite *self, McSpan span);

void mc_rewrite_append (McRewrite *self, McSpan span);
void mc_rewrite_end_line (McRewrite *self);

/* Ends the line, and starts the next with the margin of @like. */
void mc_rewrite_break_line (McRewrite *self, const McLine *like);

/* Ends the line, and writes the next with nothing but the marks in the margin of @like. */
void mc_rewrite_add_empty_line (McRewrite *self, const McLine *like);

/* Leaves out @line, but not a fence or quotation mark whose partner stands on another line. */
void mc_rewrite_drop_line (McRewrite *self, const McLine *line);

/* Copies the rest. Returns: (transfer full) */
char *mc_rewrite_finish (McRewrite *self);
