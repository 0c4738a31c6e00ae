/* The figures of an attempt: goals, bats, par, moves and time. */
#pragma once

#include "mc-attempt.h"

#include <gtk/gtk.h>

#define MC_TYPE_COUNTERS (mc_counters_get_type ())
G_DECLARE_FINAL_TYPE (McCounters, mc_counters, MC, COUNTERS, GtkWidget)

/* Takes references, and shows the figures as they are now. Without a @level there is no par. */
void mc_counters_show (McCounters *self, McAttempt *attempt, McLevel *level);
void mc_counters_show_time (McCounters *self);

/* Returns: (transfer none) (nullable): a sentence or two about the par. */
const char *mc_counters_explain_par (McCounters *self);
