/* Tells the rows of a grid that was typed with `#` for walls from the comments round and in it. */
#pragma once

#include "mc-span.h"

/* A row, or a comment that could be one. */
typedef struct
{
  McSpan text;
  int line_number;
} McRowCandidate;

typedef struct
{
  const char *first, *last; /* where the grid's first and last line start; or NULL */
  int width;
  gboolean are_comments; /* the other rows make a whole grid without them */
} McHashRows;

/* @candidates is an array of McRowCandidate, in the file's order. */
McHashRows mc_hash_rows_find (const GArray *candidates);

/* Whether a candidate that starts with `#` stands in the grid and fits it. */
gboolean mc_hash_rows_include (const McHashRows *self, McSpan text);
