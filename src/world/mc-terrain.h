/* Rock, beacons and gates of any place, computed without generating its chunk.
 * Neighbouring chunks fit together because both use these functions. */
#pragma once

#include "mc-beam.h"
#include "mc-cave-origin.h"

/* How deep in the rock @site lies, on the scale of mc_noise(). Zero or less is open cave. */
int mc_terrain_rock (McCave cave, McSite site);

/* Away from rooms, a beacon keeps this many cells from the edges of its chunk, so that a beam can
 * go round it. */
#define MC_BEACON_MARGIN 4

/* Where the beacon stands within its chunk, and the way a beam must travel to light it. */
McRay mc_terrain_beacon (McCave cave, McChunkId id);

#define MC_FIRST_POUCH 7

/* Where the route between two neighbouring beacons crosses the edge between their chunks. */
typedef struct
{
  McRay entry;   /* the chunk's own cell at the edge, and the direction that leads inwards */
  int max_turns; /* this side's share of the pouch: the two sides add up to MC_FIRST_POUCH */
} McChunkGate;

/* A gate is in line with neither beacon. */
McChunkGate mc_terrain_gate (McCave cave, McChunkId id, McDirection side);
