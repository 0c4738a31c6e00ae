/* Lower bounds on the mirrors that light the dark crystals and reach the target.
 * Private to the solver.
 *
 * They ignore that a mirror may cut the beam behind it. Each table follows a group of the crystals,
 * and every crystal is in some group. */
#pragma once

#include "mc-tracks.h"
#include "mc-work.h"

typedef struct McBounds McBounds;

typedef enum
{
  MC_ROUTE_ANY,
  MC_ROUTE_WITH_RING, /* a mirror still to be placed serves twice */
  MC_N_ROUTES
} McRoute;

/* Follows up to @group_size crystals in each table, and is sharpest up to @horizon mirrors.
 * @tracks outlives it. Returns: (transfer full): to be freed unused if @work has stopped. */
McBounds *mc_bounds_new (const McTracks *tracks, int group_size, int horizon, McWork *work);
void mc_bounds_free (McBounds *self);

/* Works out the tables for up to @mirrors, as far as memory and @work allow. */
void mc_bounds_extend (McBounds *self, int mirrors, McWork *work);

/* Returns: FALSE if no best solution goes on from the start of @run with @mirrors more. */
gboolean mc_bounds_admit (const McBounds *self, McRoute route, int run, McCrystals dark,
                          int mirrors);

/* Returns: the steps of work that such bounds would take, or MC_WORK_ENDLESS if they do not fit. */
gint64 mc_bounds_estimate (const McTracks *tracks, int group_size, int mirrors);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McBounds, mc_bounds_free)
