/* Shows a level's par, which a worker finds, and whether the pieces in the light still earn the
 * star. */
#pragma once

#include "mc-level.h"

#include <gtk/gtk.h>

#define MC_TYPE_PAR_FIGURE (mc_par_figure_get_type ())
G_DECLARE_FINAL_TYPE (McParFigure, mc_par_figure, MC, PAR_FIGURE, GtkBox)

/* Hides the figure for NULL. */
void mc_par_figure_set_level (McParFigure *self, McLevel *level);
void mc_par_figure_set_pieces (McParFigure *self, int n_pieces);

/* Returns: (transfer none) (nullable): what the figure means, once the search has ended. */
const char *mc_par_figure_explain (McParFigure *self);
