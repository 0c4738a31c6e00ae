/* The game in words, for the message line and for screen readers. It tells only what the player can
 * see. Columns and rows are counted from 1. Every result is (transfer full). */
#pragma once

#include "mc-attempt.h"

/* What is at @at, and which way the beam passes there. */
char *mc_narrate_cell (McAttempt *attempt, McPoint at);

/* Where the beam ends, and how many mirrors are left. */
char *mc_narrate_beam (McAttempt *attempt);

/* The cave's size, and where the lamp and the target are. */
char *mc_narrate_cave (McAttempt *attempt);

/* Returns: (nullable): why a beam that looks as if it should win does not. */
char *mc_narrate_near_miss (McAttempt *attempt);
