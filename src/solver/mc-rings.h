/* What it costs to light crystals by rings.
 *
 * Take the mirrors that serve twice out of a best solution, and its beam falls apart into one route
 * from lamp to target and one closed ring for each mirror taken. (If the pieces held together, they
 * would be a better solution.) So a ring costs its own mirrors, and one to join it. */
#pragma once

#include "mc-crystal-layers.h"
#include "mc-work-limit.h"

#define MC_RING_WAYS 2 /* across a crystal: level and upright */

/* Sets @goals to a run for each way in which a ring could cross the crystal with bit @crystal in
 * @rule, and the rest to MC_RUN_LOST. */
void mc_rings_find_goals (const McLayerRule *rule, int crystal, int goals[MC_RING_WAYS]);

/* Takes the graph, the order and the crystals from @rule. A price above @horizon may be too low.
 * Returns: (transfer full): for each set of crystals, the fewest mirrors in rings that light it,
 * wherever they join the beam; meaningless if @work has stopped. */
guint8 *mc_rings_price (const McLayerRule *rule, int horizon, McWorkLimit *work);

/* The highest of the first @n_sets @prices that is not MC_COST_NEVER. */
int mc_rings_highest_price (const guint8 *prices, guint n_sets);
