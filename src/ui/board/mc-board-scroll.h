/* Moves the board's view by wheel, touchpad and two fingers. */
#pragma once

#include "mc-board-pointer.h"

typedef struct _McBoardScroll McBoardScroll;

/* Adds its controllers to @board. Borrows both. Free it with g_free(). */
McBoardScroll *mc_board_scroll_new (McBoard *board, McBoardPointer *pointer);
