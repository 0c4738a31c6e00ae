/* Solves and rates the levels of a pack one after another, on another thread. A result is kept for
 * its puzzle, whatever the level is called and wherever it moves.
 *
 * Signal "rated" (no arguments): there are new results. */
#pragma once

#include "mc-pack-listing.h"
#include "mc-solver.h"

typedef struct
{
  McSolveStatus status;
  int n_pieces, n_solutions; /* the best ones */
  int effort, thinking;      /* negative where unknown */
} McRating;

#define MC_TYPE_PACK_RATER (mc_pack_rater_get_type ())
G_DECLARE_FINAL_TYPE (McPackRater, mc_pack_rater, MC, PACK_RATER, GObject)

/* Returns: (transfer full) */
McPackRater *mc_pack_rater_new (void);

/* Works through @listing from the item at @first on and round again, or stops for NULL. */
void mc_pack_rater_request (McPackRater *self, McPackListing *listing, int first);

/* Returns: (transfer none) (nullable): NULL if @entry is broken or still waits. */
const McRating *mc_pack_rater_find (McPackRater *self, const McLevelEntry *entry);
