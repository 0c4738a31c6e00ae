/* Brings a world of the first format up to date. No cell of its terrain changes. */
#pragma once

#include "mc-world-store.h"

/* Gives the tools of the halls that are solved, counts the farthest beacon in today's hops, and
 * finds a route for each lit beacon through what has been seen. The next save commits all that at
 * once. Does nothing to a world that is up to date. */
void mc_world_upgrade (McWorldStore *store);
