/* The level editor's page. */
#pragma once

#include "mc-editor-state.h"
#include "mc-page.h"

#define MC_TYPE_EDITOR (mc_editor_get_type ())
G_DECLARE_FINAL_TYPE (McEditor, mc_editor, MC, EDITOR, McPage)

/* Takes @document. */
McPageFactory mc_editor_factory (McDocument *document);

/* On the first level in @folder, or an empty cave, with the pack's panel open. */
McPageFactory mc_editor_pack_factory (const char *folder);

/* Both (transfer none). The chooser is NULL until one has been shown. */
McEditorState *mc_editor_get_state (McEditor *self);
GtkFileChooser *mc_editor_get_file_chooser (McEditor *self);
