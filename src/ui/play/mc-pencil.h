/* The player's pencil marks. Any dark cell takes one, so that neither a mark nor a refusal tells
 * what is there; the mark is hidden once its cell shows anything but floor. */
#pragma once

#include "mc-attempt.h"
#include "mc-scene.h"

#define MC_PENCIL_CROSS MC_CELL (MC_PIECE_FLOOR, 0)

gboolean mc_pencil_can_mark (McAttempt *attempt, McPoint at);

/* Returns: (transfer none) (nullable): the mark that shows at @at. */
const McCell *mc_pencil_find (McAttempt *attempt, McPoint at);

/* Erases for a @mark of NULL. Does nothing where no mark can go. */
void mc_pencil_draw (McAttempt *attempt, McPoint at, const McCell *mark);

/* From nothing to @piece, which turns, to a cross, and back to nothing. */
void mc_pencil_cycle (McAttempt *attempt, McPoint at, McCell piece);

/* Appends McMark. */
void mc_pencil_add_marks (McAttempt *attempt, GArray *marks);
