/* What the editor puts on its board: the draft, with the chosen overlay, problems and selection. */
#pragma once

#include "mc-board.h"
#include "mc-editor-state.h"

/* How many best solutions there are to step through. */
int mc_editor_scene_count_solutions (const McEditorState *state);

/* Whether the piece at @at is marked as one that no best solution needs. */
gboolean mc_editor_scene_is_needless (const McEditorState *state, McPoint at);

/* The cells, the beam and the fog. */
void mc_editor_scene_show_scene (const McEditorState *state, McBoard *board);

/* What lies over them, which also follows the cursor and the tools. */
void mc_editor_scene_show_marks (const McEditorState *state, McBoard *board);
