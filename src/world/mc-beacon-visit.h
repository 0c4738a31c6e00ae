/* Play from the lamp's arrival at a beacon until it moves on. Holds the attempt on the active
 * window. After each move it lights beacons, collects crystals, pays rewards and updates the
 * world's state. */
#pragma once

#include "mc-cave-solver.h"
#include "mc-chunk-cache.h"

/* In rising order of importance. */
typedef enum
{
  MC_WORLD_EVENT_BEACON,
  MC_WORLD_EVENT_BEACON_AT_PAR,
  MC_WORLD_EVENT_CRYSTAL,
  MC_WORLD_EVENT_GLOW, /* a crystal that widens the glow */
  MC_WORLD_EVENT_HALL,
} McWorldEventKind;

typedef struct
{
  McWorldEventKind kind;
  McPoint at;
  int mirrors, par; /* for a beacon */
} McWorldEvent;

typedef struct _McBeaconVisit McBeaconVisit;

/* Puts the lamp on the beacon that @state names. Unless it @arrives, lamp and mirrors stand as
 * they were left. Borrows @cache and @state. Returns: (transfer full) */
McBeaconVisit *mc_beacon_visit_new (McChunkCache *cache, McWorldState *state, gboolean arrives);
void mc_beacon_visit_free (McBeaconVisit *self);

/* Returns: (transfer none) */
McAttempt *mc_beacon_visit_get_attempt (const McBeaconVisit *self);

/* Returns: (transfer none): chunk @slot of the window, as it was when the visit began. */
const McChunk *mc_beacon_visit_get_chunk (const McBeaconVisit *self, int slot);

/* Returns: MC_NO_PAR for a beacon that is lit or needs more mirrors than the pouch holds. */
int mc_beacon_visit_get_par (const McBeaconVisit *self, int slot);

/* Returns: how many crystals of chunk @slot the beam lights. @lit (optional) gets their places. */
int mc_beacon_visit_find_lit_crystals (const McBeaconVisit *self, int slot,
                                       McPoint lit[MC_HALL_CRYSTALS]);

/* Call after each change of the attempt, which this may change again. Appends McWorldEvent to
 * @events. */
void mc_beacon_visit_settle (McBeaconVisit *self, GArray *events);

/* Only notes in the world's state what has been seen and marked, so nothing is earned. */
void mc_beacon_visit_update_state (McBeaconVisit *self);
