/* How hard a level is to play in the dark. Safe in threads. */
#pragma once

#include "mc-level.h"
#include "mc-thinking.h"

#define MC_EFFORT_UNKNOWN (-1)

/* The median of the moves that a seeded, simulated player needs when it knows only what it has lit.
 * Returns: MC_EFFORT_UNKNOWN for anything of the Spectrum, if there is no way to win, or on a
 * time-out or cancellation. */
int mc_effort_estimate (const McGrid *grid, McStock stock, double timeout,
                        GCancellable *cancellable);

/* The same for a level. It is also unknown if the level has no fog. */
int mc_effort_of_level (const McLevel *level, double timeout, GCancellable *cancellable);

/* The tier and the budget that suit a level with these figures. Either estimate may be unknown. */
McDifficulty mc_suggest_difficulty (int min_mirrors, int reflections, int effort, int thinking);
int mc_suggest_budget (int min_mirrors, McDifficulty difficulty);
