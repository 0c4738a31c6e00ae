/* Counts the mirrors that rings need to light crystals. A ring is a closed loop of light.
 *
 * Removing each mirror that reflects on both faces splits the beam of a best solution into one
 * route from lamp to target and one ring for each mirror removed. (Otherwise fewer mirrors would
 * win.) So the price of a ring is its own mirrors, plus one that joins it to the beam. */
#pragma once

#include "mc-crystal-layers.h"
#include "mc-work-limit.h"

#define MC_RING_WAYS 2 /* across a crystal: horizontal and vertical */

/* Sets @goals to a run for each way in which a ring could cross the crystal with bit @crystal in
 * @rule, and the rest to MC_RUN_LOST. */
void mc_rings_find_goals (const McLayerRule *rule, int crystal, int goals[MC_RING_WAYS]);

/* Takes the graph, the order and the crystals from @rule. A price above @horizon may be too low.
 * Returns: (transfer full): for each set of crystals, the fewest mirrors in rings that light it,
 * wherever they join the beam; meaningless if @work has stopped. */
guint8 *mc_rings_price (const McLayerRule *rule, int horizon, McWorkLimit *work);

/* The highest of the first @n_sets @prices that is not MC_COST_NEVER. */
int mc_rings_highest_price (const guint8 *prices, guint n_sets);
