/* The game in words, for the message line and for screen readers. It tells only what the player can
 * see. Columns and rows are counted from 1. Every result is (transfer full). */
#pragma once

#include "mc-attempt.h"

/* What is at @at, and what light comes in there. */
char *mc_narrate_cell (McAttempt *attempt, McPoint at);

/* Returns: (nullable): on the Spectrum, what the goal or the built-in piece at @at wants or does.
 */
char *mc_narrate_piece (McAttempt *attempt, McPoint at);

/* On the Spectrum, every reason why the level is not won. */
char *mc_narrate_obstacles (McAttempt *attempt);

/* What the light does now, what keeps it from winning, and which pieces are left. */
char *mc_narrate_move (McAttempt *attempt, McStockKind chosen);

/* What the light does with the carried @piece, and where that is unless it is at @hand. */
char *mc_narrate_sweep (McAttempt *attempt, McPlacement piece, McPoint hand);

/* The cave's size, and where the lamp and the target are. */
char *mc_narrate_cave (McAttempt *attempt, McStockKind chosen);

/* Returns: (nullable): why a single beam that looks as if it should win does not. */
char *mc_narrate_near_miss (McAttempt *attempt);
