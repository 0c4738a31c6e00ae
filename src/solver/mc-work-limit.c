#include "mc-work-limit.h"

#include "mc-memory-budget.h"

#define STEPS_BETWEEN_CHECKS 20000
#define LONGEST_TIMEOUT 1e9 /* seconds; keeps the deadline from overflowing */

McWorkLimit
mc_work_limit_begin (double timeout, GCancellable *cancellable)
{
  const double seconds = timeout > 0 ? MIN (timeout, LONGEST_TIMEOUT) : LONGEST_TIMEOUT;

  return (McWorkLimit){ .limit = MC_WORK_UNLIMITED,
                        .deadline = g_get_monotonic_time () + (gint64) (seconds * G_USEC_PER_SEC),
                        .cancellable = cancellable };
}

void
mc_work_limit_allow (McWorkLimit *self, gint64 steps)
{
  self->limit = self->done + steps;
  self->next_look = 0;
}

gboolean
mc_work_limit_check (McWorkLimit *self)
{
  self->stopped = self->stopped || self->done >= self->limit
                  || g_get_monotonic_time () >= self->deadline
                  || g_cancellable_is_cancelled (self->cancellable);
  self->next_look = self->stopped ? 0 : MIN (self->done + STEPS_BETWEEN_CHECKS, self->limit);
  return !self->stopped;
}

gboolean
mc_work_limit_take_memory (McWorkLimit *self, gsize bytes)
{
  if (mc_memory_budget_take (bytes))
    return TRUE;
  self->stopped = TRUE;
  return mc_work_limit_check (self);
}
