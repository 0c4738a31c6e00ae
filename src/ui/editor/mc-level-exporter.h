/* Exports the level being edited as a picture or a PDF. */
#pragma once

#include "mc-editor-state.h"
#include "mc-file-dialog.h"

/* Adds the action "export", which takes an McPrintFormat. Lasts as long as @page. */
void mc_level_exporter_attach (GtkWidget *page, GActionMap *actions, McEditorState *state,
                               McFileDialog *dialog);
