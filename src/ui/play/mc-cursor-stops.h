/* Where the keys for lamps, beam ends and goals take the cursor. From one such cell, each gives the
 * next in reading order, and from anywhere else the first. None gives a cell that is hidden. */
#pragma once

#include "mc-attempt.h"

McPoint mc_cursor_next_lamp (McAttempt *attempt, McPoint cursor);
McPoint mc_cursor_next_beam_end (McAttempt *attempt, McPoint cursor);

/* Bats and lit beacons too. It starts at the first target. */
McPoint mc_cursor_next_goal (McAttempt *attempt, McPoint cursor);

/* Whether light goes no further than @at. Light that joins other light does not end. */
gboolean mc_cursor_is_at_beam_end (McAttempt *attempt, McPoint at);
int mc_cursor_count_beam_ends (McAttempt *attempt);

/* Returns: @cursor, but from a lamp or without a cursor the first place for a piece in the beam. */
McPoint mc_cursor_sweep_start (McAttempt *attempt, McPoint cursor);
