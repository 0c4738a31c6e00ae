/* A level as `mirrorcave export` prints it. */
#pragma once

#include "mc-level.h"

/* Returns: (transfer full) */
JsonNode *mc_level_to_json (const McLevel *self);
