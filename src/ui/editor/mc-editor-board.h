/* The editor's board, between the bar that chooses its overlay and the status line. */
#pragma once

#include "mc-board.h"
#include "mc-editor-state.h"

#define MC_TYPE_EDITOR_BOARD (mc_editor_board_get_type ())
G_DECLARE_FINAL_TYPE (McEditorBoard, mc_editor_board, MC, EDITOR_BOARD, GtkBox)

/* Once. Adds the actions that zoom, resize, choose the overlay and make the level unique. */
void mc_editor_board_attach (McEditorBoard *self, McEditorState *state, GActionMap *actions);

/* Returns: (transfer none) */
McBoard *mc_editor_board_get_board (McEditorBoard *self);
