/* The board's keys. None depends on the layout of letters and digits. */
#pragma once

#include "mc-board-pointer.h"

/* Borrows both. Returns: (transfer full): a controller for the cursor's board. */
GtkEventController *mc_board_keys_new (const McBoardCursor *cursor, McBoardPointer *pointer);
