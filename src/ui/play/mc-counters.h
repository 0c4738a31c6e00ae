/* The figures of an attempt: goals, bats, par, moves and the running clock.
 *
 * Signal "tick" (no arguments): the clock has shown another second. */
#pragma once

#include "mc-attempt.h"

#include <gtk/gtk.h>

#define MC_TYPE_COUNTERS (mc_counters_get_type ())
G_DECLARE_FINAL_TYPE (McCounters, mc_counters, MC, COUNTERS, GtkWidget)

/* Takes references, and shows the figures as they are now. Without a @level there is no par. */
void mc_counters_show (McCounters *self, McAttempt *attempt, McLevel *level);

/* Returns: (transfer none) (nullable): a sentence or two about the par. */
const char *mc_counters_explain_par (McCounters *self);

/* Starts or stops the attempt's clock. */
void mc_counters_run_clock (McCounters *self, gboolean running);
