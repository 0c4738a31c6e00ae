/* Splits the text of a `pack.ini` into groups and keys, as forgivingly as people type them. It
 * reports nothing, so that whatever reads or rewrites the file agrees on what a line is. */
#pragma once

#include "mc-problem.h"
#include "mc-span.h"

typedef enum
{
  MC_PACK_LINE_BLANK, /* or a comment */
  MC_PACK_LINE_GROUP,
  MC_PACK_LINE_KEY,
  MC_PACK_LINE_STRAY,
} McPackLineKind;

typedef enum
{
  MC_PACK_GROUP_PACK, /* also the lines before any group */
  MC_PACK_GROUP_CHAPTER,
  MC_PACK_GROUP_OTHER,
} McPackGroup;

typedef struct
{
  McPackLineKind kind;
  McPackGroup group; /* that the line begins or lies in */
  int number;        /* from 1 */
  McSpan whole;      /* without a BOM or the line ending, which runs from here to `next` */
  McSpan key, value; /* trimmed. A group's key is its name, and a stray line's all of it */
  const char *next;
  int n_groups;
} McPackLine;

/* Returns: (transfer full): the bytes of a `pack.ini` as valid UTF-8. @problems gets an error if
 * something is lost by that. */
char *mc_pack_text_decode (const char *bytes, gsize length, GArray *problems);

/* @text must be valid UTF-8 and outlive the lines:
 *
 *   for (McPackLine line = mc_pack_lines_begin (text); mc_pack_lines_next (&line);) */
McPackLine mc_pack_lines_begin (const char *text);
gboolean mc_pack_lines_next (McPackLine *line);

/* The place of @at, which lies in @line. */
McFilePlace mc_pack_line_place (const McPackLine *line, const char *at);

/* Returns: (transfer full): the value as text, with the escapes of a key file undone. */
char *mc_pack_line_text (const McPackLine *line);
