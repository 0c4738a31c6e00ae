/* The actions that change the draft, and those of the clipboard. */
#pragma once

#include "mc-editor-board.h"
#include "mc-level-opener.h"

/* Pastes at the cursor of @board. Lasts as long as @page, which must show the board when it grabs
 * the focus. */
void mc_edit_commands_attach (GtkWidget *page, GActionMap *actions, McEditorState *state,
                              McBoard *board, McLevelOpener *opener);
