/* What a player has achieved in a world, and the lasting rewards that follow from it. */
#pragma once

#include "mc-terrain.h"

#define MC_MAX_POUCH 12
#define MC_SPARKS_PER_HALL 3

typedef struct
{
  int beacons, crystals, halls, sparks;
  gint64 farthest; /* hops from home to the farthest lit beacon */
} McWorldTotals;

void mc_world_totals_add_beacon (McWorldTotals *self, McChunkId id);

/* Each great hall adds a mirror, up to MC_MAX_POUCH. */
int mc_world_totals_pouch (const McWorldTotals *self);

/* Wherever the lamp arrives, the cave within this many cells is seen. Crystals widen it. */
int mc_world_totals_glow (const McWorldTotals *self);

/* Returns: the crystals still needed for a wider glow, or 0 once it is at its widest. */
int mc_world_totals_crystals_to_next_glow (const McWorldTotals *self);
