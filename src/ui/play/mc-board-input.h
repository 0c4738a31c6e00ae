/* Turns the board's clicks and strokes into moves, sweeps and pencil marks, and marks on the board
 * what the next click would do. */
#pragma once

#include "mc-hint-card.h"
#include "mc-planning-aids.h"

#define MC_TYPE_BOARD_INPUT (mc_board_input_get_type ())
G_DECLARE_FINAL_TYPE (McBoardInput, mc_board_input, MC, BOARD_INPUT, GObject)

/* Borrows all six. */
McBoardInput *mc_board_input_new (const McPlayContext *context, McBoard *board,
                                  McStockBar *stock_bar, McHintCard *hint_card, McPlayWords *words,
                                  McPlanningAids *aids);

/* Call when the attempt has changed or, if @is_new, is another. */
void mc_board_input_follow_attempt (McBoardInput *self, gboolean is_new);
void mc_board_input_follow_cursor (McBoardInput *self);
void mc_board_input_update_marks (McBoardInput *self);

/* Starts a sweep at the cursor, or ends the one under way. */
void mc_board_input_grab (McBoardInput *self);

/* Turns the carried piece, or else the one at the cursor. */
void mc_board_input_turn (McBoardInput *self);
