/* The names of the Endless Cave's places and tools, and the ways to them. Every result is
 * translated plain text, and (transfer full) unless it is const. */
#pragma once

#include "mc-journey-lookup.h"

/* Such as "Home", "Glass Lake" or "Hall of Ice". @place must have a kind. */
char *mc_place_name (McCave cave, McPlace place);

/* Of the room or open hall of chunk @id. */
const char *mc_place_room_name (McCave cave, McChunkId id);

/* Such as "5/9 beacons, 2/3 rooms". */
char *mc_place_say_progress (McRegionProgress progress);

/* Such as "5 hops", or "here". */
char *mc_place_say_hops (McChunkId from, McChunkId to);

/* A sentence for those who cannot see the compass's needle: "5 hops away: 5 right and 2 up." */
char *mc_place_say_way (McChunkId from, McChunkId to);

const char *mc_cave_tool_name (McCaveTool tool);

/* A sentence on how to use it. */
const char *mc_cave_tool_say_use (McCaveTool tool);

/* A sentence on what a sealed room needs. @missing is from mc_journey_find_missing_tools(). */
const char *mc_place_say_sealed (McRoomKind kind, guint missing);
