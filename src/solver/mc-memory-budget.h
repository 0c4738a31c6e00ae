/* One cap on the large buffers of all the solves that run in this process. */
#pragma once

#include <glib.h>

#define MC_MEMORY_BUDGET ((gsize) 768 * 1024 * 1024)

/* Returns: FALSE, having taken nothing, if @bytes more would pass the cap. */
gboolean mc_memory_budget_take (gsize bytes);
void mc_memory_budget_give_back (gsize bytes);
