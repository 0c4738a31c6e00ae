/* The figures of an attempt in the dock: mirrors left, goals, bats, moves and the running clock.
 *
 * Signal "tick" (no arguments): the clock has shown another second. */
#pragma once

#include "mc-attempt.h"

#include <gtk/gtk.h>

#define MC_TYPE_COUNTERS (mc_counters_get_type ())
G_DECLARE_FINAL_TYPE (McCounters, mc_counters, MC, COUNTERS, GtkWidget)

/* Takes a reference, and shows the figures as they are now. */
void mc_counters_show (McCounters *self, McAttempt *attempt);

/* Starts or stops the attempt's clock. */
void mc_counters_run_clock (McCounters *self, gboolean running);
