/* Makes a level from the grid of a draft, even if its header has problems. */
#pragma once

#include "mc-draft.h"
#include "mc-level.h"

/* Returns: (transfer full): a level file with nothing but what decides the verdict. */
char *mc_playable_text (McDraft *draft);

/* The player's mirrors in the level file @text, or the most there can be if it names none. */
int mc_playable_budget (const char *text);

/* Returns: (transfer full) (nullable): NULL if the grid has problems. */
McLevel *mc_playable_level (McDraft *draft);
