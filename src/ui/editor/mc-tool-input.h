/* Turns what pointer and keys do on a board into strokes of the tools.
 *
 * By keyboard, Space draws at the cursor. Where a tool needs two points, Space starts the stroke,
 * arrows stretch it and Space ends it. Shift with the arrows is a drag, with any tool. */
#pragma once

#include "mc-board.h"
#include "mc-edit-tools.h"

/* Lasts as long as @board. */
void mc_tool_input_attach (McBoard *board, McEditTools *tools);
