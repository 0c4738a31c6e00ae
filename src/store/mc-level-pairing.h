/* Finds the same levels in two versions of a pack. Safe in threads. */
#pragma once

#include "mc-pack-receipt.h"

/* Pairs by grid, then by id, then by file name; each McFingerprint at most once.
 * Returns: (transfer full): from each of @levels that has a partner in @others to that partner. */
GHashTable *mc_pair_levels (const GPtrArray *levels, const GPtrArray *others);
