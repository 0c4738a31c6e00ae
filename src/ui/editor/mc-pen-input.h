/* Turns what pointer and keys do on a board into strokes of a pen.
 *
 * By keyboard, Space draws at the cursor. Where a tool needs two points, Space starts the stroke,
 * arrows stretch it and Space ends it. Shift with the arrows is a drag, with any tool. */
#pragma once

#include "board/mc-board.h"
#include "mc-pen.h"

/* Lasts as long as @board. */
void mc_pen_input_attach (McBoard *board, McPen *pen);
