/* The way along the kept routes that the lamp flies when it travels. */
#pragma once

#include "mc-journey.h"

/* Returns: (transfer full): the corners as McPoint, from the beacon of chunk @from to the lamp. Of
 * a long way it has only the end, and where no light leads there, it is the lamp alone. */
GArray *mc_flight_path_find (McJourney *journey, McChunkId from);
