/* A message over the board takes no clicks, and fades so that the player sees what they go to. */
#pragma once

#include "mc-board.h"

/* From now on @message has the style class "in-the-way" while the cell at the cursor of its
 * sibling @board is under it. */
void mc_label_fade_over_board (GtkLabel *message, McBoard *board);
