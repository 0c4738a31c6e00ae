/* Cuts, copies and pastes cells and whole levels, as text. */
#pragma once

#include "mc-editor-board.h"
#include "mc-level-opener.h"

/* Adds its actions. Cells are pasted at the cursor of @board. Lasts as long as @page. */
void mc_editor_clipboard_attach (GtkWidget *page, GActionMap *actions, McEditorState *state,
                                 McBoard *board, McLevelOpener *opener);
