/* The actions that change the draft, or how the board shows it. */
#pragma once

#include "mc-editor-board.h"

/* Lasts as long as @page, which must show the board when it grabs the focus. */
void mc_edit_commands_attach (GtkWidget *page, GActionMap *actions, McEditorState *state,
                              McEditorBoard *editor_board);
