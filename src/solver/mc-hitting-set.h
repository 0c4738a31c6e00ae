/* Chooses few numbers so that each of many sets holds one of them. A set or a choice is a GArray of
 * int, from 0 to below `n_numbers`. */
#pragma once

#include <glib.h>

typedef struct
{
  GPtrArray *sets; /* none is empty */
  int n_numbers;
  const guint8 *liking; /* for each number; of two that do as well, the one with more is taken */
} McHittingSet;

/* Adds to @chosen whichever number hits the most sets that are left, until none is. */
void mc_hitting_set_complete (const McHittingSet *self, GArray *chosen);

/* The least choice that a bounded search finds. Returns: (transfer full) */
GArray *mc_hitting_set_find_least (const McHittingSet *self);
