/* Updates records and attempts after the user has changed a pack's files. */
#pragma once

#include "mc-attempt-store.h"
#include "mc-pack.h"

/* Moves each record and attempt to the level that has its grid now, and has a worker find the
 * fewest mirrors for each record, which exposes one that is impossible. @checked is a set of
 * strings that lasts between calls, so that no level is solved twice. */
void mc_pack_progress_update (McPack *pack, McSettings *settings, McAttemptStore *attempts,
                              GHashTable *checked);
