/* The editor's board, between the bar that chooses its overlay and the status line. */
#pragma once

#include "mc-board.h"
#include "mc-editor-state.h"

#define MC_TYPE_EDITOR_BOARD (mc_editor_board_get_type ())
G_DECLARE_FINAL_TYPE (McEditorBoard, mc_editor_board, MC, EDITOR_BOARD, GtkBox)

/* Once. */
void mc_editor_board_attach (McEditorBoard *self, McEditorState *state);

/* Returns: (transfer none) */
McBoard *mc_editor_board_get_board (McEditorBoard *self);

/* Shows @overlay, or none if it is showing already. */
void mc_editor_board_toggle_overlay (McEditorBoard *self, McOverlayKind overlay);

/* Shows the best solution that is @step further on, wrapping at the end. */
void mc_editor_board_step_solution (McEditorBoard *self, int step);

/* Opens the controls that resize the level. */
void mc_editor_board_offer_resize (McEditorBoard *self);
