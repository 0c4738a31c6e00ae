/* Answers about the places of a journey. An McPoint is a cell of its active window's grid, and may
 * lie outside that grid. */
#pragma once

#include "mc-journey.h"

McCave mc_journey_get_cave (McJourney *journey);

/* What the player has done in a chunk, without making it. */
McDelta mc_journey_get_delta (McJourney *journey, McChunkId id);

McSite mc_journey_site (McJourney *journey, McPoint at);

/* The cell @within chunk @id, which must be within a hundred million hops. */
McPoint mc_journey_locate (McJourney *journey, McChunkId id, McPoint within);

/* Where the lamp stands. */
McClimate mc_journey_get_biome (McJourney *journey);

/* Sets @cell to what lies at @at now, with a room as masonry. Returns: its light. */
McLight mc_journey_look (McJourney *journey, McPoint at, McCell *cell);

/* @at may be MC_NOWHERE. */
gboolean mc_journey_is_lit_beacon (McJourney *journey, McPoint at);

gboolean mc_journey_is_solved_hall (McJourney *journey, McChunkId id);

typedef struct
{
  int beacons; /* that are lit, of MC_REGION_CHUNKS */
  int rooms, solved_rooms;
} McRegionProgress;

/* Of the region that holds @id. An open hall counts as a room. */
McRegionProgress mc_journey_count_region (McJourney *journey, McChunkId id);
