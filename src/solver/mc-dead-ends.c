#include "mc-dead-ends.h"

#include "mc-memory-budget.h"

#define FIRST_SLOTS 1024
#define MAX_SLOTS (4 * 1024 * 1024) /* 32 MiB */

static void
grow (McDeadEnds *self, McWorkLimit *work)
{
  const guint n_old = self->n_slots, n_new = MAX (4 * n_old, FIRST_SLOTS);

  if (!mc_work_limit_take_memory (work, (n_new - n_old) * sizeof (guint64)))
    return;

  g_autofree guint64 *old = self->slots;
  self->n_slots = n_new;
  self->slots = g_new0 (guint64, self->n_slots);
  for (guint i = 0; i < n_old; i++)
    if (old[i] != 0)
      *mc_dead_ends_slot (self, old[i] >> 8) = old[i];
}

void
mc_dead_ends_add (McDeadEnds *self, guint64 key, guint8 mirrors, McWorkLimit *work)
{
  if (self->n_slots < MAX_SLOTS && self->n_added++ >= self->n_slots / 4)
    grow (self, work);
  if (self->n_slots > 0)
    *mc_dead_ends_slot (self, key) = key << 8 | mirrors;
}

void
mc_dead_ends_clear (McDeadEnds *self)
{
  mc_memory_budget_give_back (self->n_slots * sizeof (guint64));
  g_free (self->slots);
  *self = (McDeadEnds){ 0 };
}
