#include "mc-cover.h"

#define MAX_TRIES 2000

void
mc_cover_reset (McCover *self)
{
  self->n_sets = 0;
  self->tries_left = MAX_TRIES;
}

void
mc_cover_add (McCover *self, guint64 set)
{
  int n_kept = 0;

  for (int i = 0; i < self->n_sets; i++)
    if ((set & ~self->sets[i]) == 0)
      return;
  for (int i = 0; i < self->n_sets; i++)
    if ((self->sets[i] & ~set) != 0)
      self->sets[n_kept++] = self->sets[i];
  if (n_kept == MC_COVER_MAX_SETS)
    set |= self->sets[--n_kept];
  self->sets[n_kept] = set;
  self->n_sets = n_kept + 1;
}

gboolean
mc_cover_is_possible (McCover *self, guint64 wanted, int n_sets)
{
  const guint64 first = wanted & -wanted;

  if (wanted == 0 || n_sets == 0)
    return wanted == 0;
  if (--self->tries_left < 0)
    return TRUE;
  for (int i = 0; i < self->n_sets; i++)
    if ((self->sets[i] & first) != 0)
      {
        const guint64 rest = wanted & ~self->sets[i];

        if (rest == 0 || (n_sets > 1 && mc_cover_is_possible (self, rest, n_sets - 1)))
          return TRUE;
      }
  return FALSE;
}
