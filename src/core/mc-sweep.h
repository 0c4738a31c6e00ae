/* Carries a piece after the player's hand, with the beam following. Where the hand is over a cell
 * that cannot take the piece, the piece slides along its own row or column, or else waits.
 *
 * mc_attempt_end_sweep() or mc_attempt_cancel_sweep() ends it. */
#pragma once

#include "mc-attempt.h"

typedef struct
{
  McAttempt *attempt; /* borrowed */
  McPoint origin;     /* where the piece stood, or MC_NOWHERE for one from the stock */
  McPlacement piece;
  McPoint hand;
} McSweep;

/* Lifts the player's piece at @at or, if there is none, places @piece there.
 * Returns: FALSE, with nothing changed, if the rules allow neither. */
gboolean mc_sweep_begin (McSweep *self, McAttempt *attempt, McPoint at, McCell piece);

/* The piece also shines from every cell on the straight way to @hand. */
void mc_sweep_move (McSweep *self, McPoint hand);

void mc_sweep_turn (McSweep *self);

/* The cell after @at on the straight way from @start to @end, by steps along rows and columns. */
McPoint mc_point_step_on_line (McPoint at, McPoint start, McPoint end);
