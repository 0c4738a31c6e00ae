#include "mc-memory-budget.h"

G_LOCK_DEFINE_STATIC (taken);
static gsize taken;

gboolean
mc_memory_budget_take (gsize bytes)
{
  G_LOCK (taken);
  const gboolean fits = bytes <= MC_MEMORY_BUDGET - taken;
  taken += fits ? bytes : 0;
  G_UNLOCK (taken);
  return fits;
}

void
mc_memory_budget_give_back (gsize bytes)
{
  G_LOCK (taken);
  taken -= bytes;
  G_UNLOCK (taken);
}
