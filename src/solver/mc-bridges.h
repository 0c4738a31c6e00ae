/* Removes from a run graph the passages that no winning beam can use. */
#pragma once

#include "mc-run-graph.h"

/* A beam never runs back along its own line, so it cannot visit a room with only one way in.
 * Makes each such way lead nowhere in `next` and `previous` of @graph. */
void mc_bridges_cut (McRunGraph *graph);
