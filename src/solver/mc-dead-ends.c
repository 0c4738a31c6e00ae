#include "mc-dead-ends.h"

#define FIRST_SLOTS 1024
#define MAX_SLOTS (4 * 1024 * 1024) /* 32 MiB */

static void
grow (McDeadEnds *self)
{
  g_autofree guint64 *old = self->slots;
  const guint n_old = self->n_slots;

  self->n_slots = MAX (4 * n_old, FIRST_SLOTS);
  self->slots = g_new0 (guint64, self->n_slots);
  for (guint i = 0; i < n_old; i++)
    if (old[i] != 0)
      *mc_dead_ends_slot (self, old[i] >> 8) = old[i];
}

void
mc_dead_ends_add (McDeadEnds *self, guint64 key, guint8 mirrors)
{
  if (self->n_slots < MAX_SLOTS && self->n_added++ >= self->n_slots / 4)
    grow (self);
  *mc_dead_ends_slot (self, key) = key << 8 | mirrors;
}

void
mc_dead_ends_clear (McDeadEnds *self)
{
  g_free (self->slots);
  *self = (McDeadEnds){ 0 };
}
