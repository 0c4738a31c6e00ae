/* The lamp's time at one beacon: an attempt on the active window, and what the cave makes of it.
 * It lights beacons, collects crystals and pays rewards, and writes all that into the logbook. */
#pragma once

#include "mc-chunk-cache.h"
#include "mc-guide.h"

/* From the least to the greatest. */
typedef enum
{
  MC_FEAT_BEACON,
  MC_FEAT_BEACON_AT_PAR,
  MC_FEAT_CRYSTAL,
  MC_FEAT_GLOW, /* a crystal that widens the glow */
  MC_FEAT_HALL,
} McFeatKind;

typedef struct
{
  McFeatKind kind;
  McPoint at;
  int mirrors, par; /* for a beacon */
} McFeat;

typedef struct _McStay McStay;

/* Puts the lamp on the beacon that @logbook names. Unless it @arrives, lamp and mirrors stand as
 * they were left. Borrows @cache and @logbook. Returns: (transfer full) */
McStay *mc_stay_new (McChunkCache *cache, McLogbook *logbook, gboolean arrives);
void mc_stay_free (McStay *self);

/* Returns: (transfer none) */
McAttempt *mc_stay_get_attempt (const McStay *self);

/* Returns: (transfer none): chunk @slot of the window, as the lamp found it. */
const McChunk *mc_stay_get_chunk (const McStay *self, int slot);

/* Returns: MC_NO_PAR for a beacon that is lit or out of the pouch's reach. */
int mc_stay_get_par (const McStay *self, int slot);

/* Returns: how many crystals of chunk @slot the beam lights. @lit (optional) gets their places. */
int mc_stay_find_lit_crystals (const McStay *self, int slot, McPoint lit[MC_HALL_CRYSTALS]);

/* Call after each change of the attempt, which this may change again. Appends McFeat to @feats. */
void mc_stay_settle (McStay *self, GArray *feats);
