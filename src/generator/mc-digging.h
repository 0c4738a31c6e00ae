/* Makes straight galleries look like a cave. Only rock that is not zero in @is_soft is dug, and no
 * two passages are joined. */
#pragma once

#include "mc-grid.h"
#include "mc-random.h"

/* Breaks up the walls. */
void mc_digging_roughen (McGrid *cave, const guint8 *is_soft, McRandom *random);

/* Digs up to @n_cells, in winding side passages. */
void mc_digging_add_dead_ends (McGrid *cave, const guint8 *is_soft, int n_cells, McRandom *random);
