/* What it costs to light crystals by rings. Private to the solver.
 *
 * Take the mirrors that serve twice out of a best solution, and its beam falls apart into one route
 * from lamp to target and one closed ring for each mirror taken. (If the pieces held together, they
 * would be a better solution.) So a ring costs its own mirrors, and one to join it. */
#pragma once

#include "mc-layers.h"
#include "mc-work.h"

/* Takes the tracks, the order and the crystals from @rule. A price above @horizon may be too low.
 * Returns: (transfer full): for each set of crystals, the fewest mirrors in rings that light it,
 * wherever they join the beam; meaningless if @work has stopped. */
guint8 *mc_rings_price (const McLayerRule *rule, int horizon, McWork *work);

/* The highest of the first @n_sets @prices that is not MC_COST_NEVER. */
int mc_rings_highest_price (const guint8 *prices, guint n_sets);
