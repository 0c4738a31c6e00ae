/* What the map says of the chunk that is pointed at. Every result is translated plain text. */
#pragma once

#include "mc-chart.h"

/* Such as "Sealed" or "Solved at par". @standing must be known. */
const char *mc_map_say_standing (McRoomStanding standing);

/* Returns: (transfer full): how to travel, and where the compass leads. */
char *mc_map_say_overview (const McChart *chart);

/* Returns: (transfer full): a few lines on all that is known of chunk @id. */
char *mc_map_say_chunk (const McChart *chart, McChunkId id);
