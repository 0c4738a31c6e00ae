/* A small set cover: whether so many pieces can stand in all the places where one must. Each such
 * place is a bit, and each site is the set of the places that it lies in. */
#pragma once

#include <glib.h>

#define MC_COVER_MAX_SETS 96

typedef struct
{
  guint64 sets[MC_COVER_MAX_SETS]; /* none is part of another */
  int n_sets;
  int tries_left;
} McCover;

void mc_cover_reset (McCover *self);
void mc_cover_add (McCover *self, guint64 set);

/* Whether @n_sets of the sets hold all of @wanted. Where that is too hard to tell, TRUE. */
gboolean mc_cover_is_possible (McCover *self, guint64 wanted, int n_sets);
