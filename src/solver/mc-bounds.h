/* Lower bounds on the mirrors that light the dark crystals and reach the target.
 *
 * They ignore that a mirror may cut the beam behind it, and that a ring must cross the beam. Each
 * table follows a group of the crystals, and every crystal is in some group. */
#pragma once

#include "mc-bound-table.h"

typedef struct McBounds McBounds;

/* Each table covers up to @group_size crystals. The bounds are tightest up to @horizon mirrors.
 * @graph must outlive them.
 * Returns: (transfer full): not to be used, only freed, if @work has stopped. */
McBounds *mc_bounds_new (const McRunGraph *graph, int group_size, int horizon, McWorkLimit *work);
void mc_bounds_free (McBounds *self);

/* Works out the tables for up to @mirrors, as far as memory and @work allow. */
void mc_bounds_extend (McBounds *self, int mirrors, McWorkLimit *work);

/* Returns: FALSE if no best solution goes on from the start of @run with @mirrors more. */
gboolean mc_bounds_admit (const McBounds *self, int run, McCrystals dark, int mirrors);

/* Returns: a lower bound on the mirrors in rings that light @dark, or MC_COST_NEVER. */
int mc_bounds_price_rings (const McBounds *self, McCrystals dark);

/* Picks a crystal of @dark, always the same one. @way is below MC_RING_WAYS.
 * Returns: (transfer none) (nullable): the table, filled up to @mirrors, for rings that cross
 * that crystal in @way. */
const McBoundTable *mc_bounds_get_ring (McBounds *self, McCrystals dark, int way, int mirrors,
                                        McWorkLimit *work);

/* Returns: the steps of work that such bounds would take, or MC_WORK_UNLIMITED if they do not fit.
 */
gint64 mc_bounds_estimate (const McRunGraph *graph, int group_size, int mirrors);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McBounds, mc_bounds_free)
