/* The cell that the pointer or the keys point at, whichever moved last. */
#pragma once

#include "mc-board.h"
#include "mc-camera.h"

/* Starts as mc_board_cursor_init() leaves it. Others may read the fields. */
typedef struct
{
  McBoard *board;
  const McCamera *camera;
  McPoint at;      /* or MC_NOWHERE */
  McPoint resting; /* where the keys carry on when there is no cursor */
  gboolean follows_pointer;

  GdkCursor *lent_shape, *usual_shape; /* (nullable): the pointer's, now and before that */
} McBoardCursor;

/* Borrows both. */
void mc_board_cursor_init (McBoardCursor *self, McBoard *board, const McCamera *camera);
void mc_board_cursor_clear (McBoardCursor *self);

/* Gives the pointer the shape @name for a while. NULL brings back the one that it had. */
void mc_board_cursor_lend_shape (McBoardCursor *self, const char *name);

/* Whether the cursor and clicks may go to @at. */
gboolean mc_board_cursor_can_go (const McBoardCursor *self, McPoint at);

/* Sends the board's "cursor-moved" if that is another cell. */
void mc_board_cursor_move (McBoardCursor *self, McPoint at, gboolean by_pointer);

/* Stays on a cell that exists when the cells have moved by @shift, or else goes @home. It sends
 * nothing, since the board's owner is in the middle of a change. */
void mc_board_cursor_carry_over (McBoardCursor *self, gboolean is_fresh, McPoint shift,
                                 McPoint home);
