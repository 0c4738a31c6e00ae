/* Makes a level from the grid of a draft, even if its header has problems. */
#pragma once

#include "mc-draft.h"
#include "mc-level.h"

/* Returns: (transfer full): a level file with nothing but what decides the verdict. */
char *mc_playable_text (McDraft *draft);

/* The player's pieces in the level file @text, with the most mirrors there can be if it names no
 * number for them. */
McStock mc_playable_stock (const char *text);

/* Whether @text says `fog: no`. */
gboolean mc_playable_is_revealed (const char *text);

/* Returns: (transfer full) (nullable): NULL if the grid has problems. */
McLevel *mc_playable_level (McDraft *draft);
