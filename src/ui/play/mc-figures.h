/* The figures of an attempt in the dock: mirrors left, crystals, moves and the running clock.
 *
 * Signal "tick" (no arguments): the clock has shown another second. */
#pragma once

#include "mc-attempt.h"

#include <gtk/gtk.h>

#define MC_TYPE_FIGURES (mc_figures_get_type ())
G_DECLARE_FINAL_TYPE (McFigures, mc_figures, MC, FIGURES, GtkWidget)

/* Takes a reference, and shows the figures as they are now. */
void mc_figures_show (McFigures *self, McAttempt *attempt);

/* Starts or stops the attempt's clock. */
void mc_figures_run_clock (McFigures *self, gboolean running);
