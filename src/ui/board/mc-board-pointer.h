/* Turns the pointer and its presses into the board's cursor, clicks, strokes and drags of the view.
 */
#pragma once

#include "mc-board-cursor.h"
#include "mc-edge-badge.h"

typedef struct _McBoardPointer McBoardPointer;

/* Adds its controllers to the cursor's board. Borrows both. */
McBoardPointer *mc_board_pointer_new (McBoardCursor *cursor, const McEdgeBadgeSet *badges);
void mc_board_pointer_free (McBoardPointer *self);

/* See mc_board_set_carries(). */
void mc_board_pointer_set_carries (McBoardPointer *self, gboolean carries);

/* In the widget's pixels; outside the widget if the pointer is. */
McVector mc_board_pointer_get_position (const McBoardPointer *self);

/* Call when the view has moved under the pointer. */
void mc_board_pointer_follow_view (McBoardPointer *self);

gboolean mc_board_pointer_is_pressed (const McBoardPointer *self);
gboolean mc_board_pointer_is_carrying (const McBoardPointer *self);
void mc_board_pointer_cancel_press (McBoardPointer *self);
