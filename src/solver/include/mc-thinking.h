/* How hard a level is for a player who knows the whole cave. Safe in threads. */
#pragma once

#include "mc-grid.h"

#include <gio/gio.h>

#define MC_THINKING_UNKNOWN (-1)

/* The plans that a simulated player tries, the winning one included, so at least 1. It is the same
 * on every machine, and runs from 1 to a hundred or more, so a chart wants a logarithmic scale.
 * @timeout is in seconds; 0 for none.
 * Returns: MC_THINKING_UNKNOWN if there is no way to win, or on a time-out or cancellation. */
int mc_thinking_estimate (const McGrid *grid, McStock stock, double timeout,
                          GCancellable *cancellable);
