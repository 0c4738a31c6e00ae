/* Play in the open cave, from the lamp's arrival at a beacon until it moves on. Holds the attempt
 * on the active window. After each move it lights beacons, pays rewards and updates the world's
 * state.
 */
#pragma once

#include "mc-cave-solver.h"
#include "mc-chunk-cache.h"
#include "mc-world-event.h"

typedef struct _McBeaconVisit McBeaconVisit;

/* Puts the lamp on the beacon that @state names. Unless it @arrives, lamp and pieces stand as they
 * were left. Borrows @cache and @state. Returns: (transfer full) */
McBeaconVisit *mc_beacon_visit_new (McChunkCache *cache, McWorldState *state, gboolean arrives);
void mc_beacon_visit_free (McBeaconVisit *self);

/* Returns: (transfer none) */
McAttempt *mc_beacon_visit_get_attempt (const McBeaconVisit *self);

/* Returns: (transfer none): chunk @slot of the window, as it was when the visit began. */
const McChunk *mc_beacon_visit_get_chunk (const McBeaconVisit *self, int slot);

/* Returns: (transfer none): the grid that pars are counted on; see mc_cave_solver_strip(). */
const McGrid *mc_beacon_visit_get_stripped (const McBeaconVisit *self);

/* Returns: MC_NO_PAR for a beacon that has met it, or needs more mirrors than the pouch holds. */
int mc_beacon_visit_get_par (const McBeaconVisit *self, int slot);

/* Returns: how many crystals of chunk @slot the beam lights. */
int mc_beacon_visit_count_lit_crystals (const McBeaconVisit *self, int slot);

/* Whether chunk @slot is an open hall that is still to be solved. */
gboolean mc_beacon_visit_is_unsolved_hall (const McBeaconVisit *self, int slot);

/* These take effect with the next settling. @sparks may be negative. */
void mc_beacon_visit_add_sparks (McBeaconVisit *self, int sparks);
void mc_beacon_visit_set_room_progress (McBeaconVisit *self, McRoomProgress progress);

void mc_beacon_visit_reveal_round (McBeaconVisit *self, McPoint middle, int radius);

/* Call after each change of the attempt or the totals. It may change the attempt again. Appends
 * McWorldEvent to @events. */
void mc_beacon_visit_settle (McBeaconVisit *self, GArray *events);

/* Only notes in the world's state what has been seen and marked, so nothing is earned. */
void mc_beacon_visit_update_state (McBeaconVisit *self);
