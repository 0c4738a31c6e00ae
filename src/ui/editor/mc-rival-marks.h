/* Shows all best solutions at once, as marks over the one that stands on the board. */
#pragma once

#include "mc-scene.h"
#include "mc-solver.h"

/* Adds to @marks the pieces and the light in which the solutions of @best differ from @shown. */
void mc_rival_marks_add (GArray *marks, const McGrid *grid, const McVerdict *best, int shown,
                         gboolean has_colors);
