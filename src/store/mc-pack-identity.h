/* Progress is stored under the name of a pack's folder, and the settings remember which `Id` each
 * name had. That lets progress follow a pack to another folder. */
#pragma once

#include "mc-attempt-store.h"
#include "mc-settings.h"

/* Moves records and attempts to the folders that have their packs' ids now. @folders are all of the
 * user's packs. Of two with one `Id`, each has its own progress until the other is gone. */
void mc_pack_identity_follow (GStrv folders, McSettings *settings, McAttemptStore *attempts);
