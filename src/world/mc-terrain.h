/* Climate, rock, beacons, gates and halls of any place, computed without generating its chunk.
 * Neighbouring chunks fit together because both use these functions. */
#pragma once

#include "mc-beam.h"
#include "mc-cave-kinds.h"
#include "mc-site.h"

/* Returns: a cell's look, from MC_LOOK_COLDEST to MC_LOOK_HOTTEST. */
guint8 mc_terrain_look (guint64 seed, McSite site);
McClimate mc_climate_of_look (guint8 look);

/* Returns: the translated name. */
const char *mc_climate_label (McClimate biome);

/* How deep in the rock @site lies, on the scale of mc_noise(). Zero or less is open cave. */
int mc_terrain_rock (guint64 seed, McSite site);

/* A beacon keeps this many cells from the edges of its chunk, so that a beam can go round it. */
#define MC_BEACON_MARGIN 4

/* Where the beacon stands within its chunk, and the way a beam must travel to light it. */
McRay mc_terrain_beacon (guint64 seed, McChunkId id);

#define MC_FIRST_POUCH 7

/* Where the route between two neighbouring beacons crosses the edge between their chunks. */
typedef struct
{
  McRay entry;   /* the chunk's own cell at the edge, and the direction that leads inwards */
  int max_turns; /* this side's share of the pouch: the two sides add up to MC_FIRST_POUCH */
} McChunkGate;

/* A gate is in line with neither beacon. */
McChunkGate mc_terrain_gate (guint64 seed, McChunkId id, McDirection side);

/* Every square district of this many chunks a side has one great hall. */
#define MC_DISTRICT_SIDE 10

/* Returns: the great hall of the district that holds @id. */
McChunkId mc_terrain_hall (guint64 seed, McChunkId id);
