/* Where the great halls and the Source lie. Three halls, one for each biome, and the Source are
 * strung along one way out from home, so that every direct journey is about as long. */
#pragma once

#include "mc-cave-origin.h"

/* Only in a cave with rooms. Each lies on a chunk whose coordinates add up to an odd number. */
typedef struct
{
  McDirection heading;
  McChunkId halls[MC_N_CLIMATES]; /* the nearest first */
  McClimate biomes[MC_N_CLIMATES];
  McChunkId source;
} McItinerary;

McItinerary mc_itinerary_of (McCave cave);

/* A square district of this many chunks a side has one more hall. */
#define MC_DISTRICT_SIDE 10

/* Returns: whether the district that holds @id has its hall. Those near home may not. */
gboolean mc_district_hall (McCave cave, McChunkId id, McChunkId *hall);

gboolean mc_cave_is_hall (McCave cave, McChunkId id);
gboolean mc_cave_is_source (McCave cave, McChunkId id);
