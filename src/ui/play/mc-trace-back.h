/* The lines that would feed the targets, as marks and in words. */
#pragma once

#include "mc-attempt.h"
#include "mc-scene.h"

/* Appends an MC_MARK_FEED to @marks for each straight leg. */
void mc_trace_back_add_marks (McAttempt *attempt, GArray *marks);

/* Returns: (transfer full): where each line begins. */
char *mc_trace_back_say_starts (McAttempt *attempt);

/* Returns: (transfer full) (nullable): which of the feeds among @marks lead on from @at. */
char *mc_trace_back_say_cell (const GArray *marks, McPoint at);
