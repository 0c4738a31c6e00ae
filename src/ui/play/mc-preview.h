/* What a move would do, shown only over ground that the player has seen. */
#pragma once

#include "mc-attempt.h"
#include "mc-scene.h"

/* Appends McMark to @marks: nothing at all for a move that would be refused. */
void mc_preview_move (McAttempt *attempt, McMove move, GArray *marks);
