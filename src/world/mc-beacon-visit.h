/* The lamp's time at one beacon: an attempt on the active window, and what the cave makes of it.
 * It lights beacons, collects crystals and pays rewards, and writes all that into the state. */
#pragma once

#include "mc-cave-solver.h"
#include "mc-chunk-cache.h"

/* From the least to the greatest. */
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

/* Returns: (transfer none): chunk @slot of the window, as the lamp found it. */
const McChunk *mc_beacon_visit_get_chunk (const McBeaconVisit *self, int slot);

/* Returns: MC_NO_PAR for a beacon that is lit or out of the pouch's reach. */
int mc_beacon_visit_get_par (const McBeaconVisit *self, int slot);

/* Returns: how many crystals of chunk @slot the beam lights. @lit (optional) gets their places. */
int mc_beacon_visit_find_lit_crystals (const McBeaconVisit *self, int slot,
                                       McPoint lit[MC_HALL_CRYSTALS]);

/* Call after each change of the attempt, which this may change again. Appends McWorldEvent to
 * @events. */
void mc_beacon_visit_settle (McBeaconVisit *self, GArray *events);
