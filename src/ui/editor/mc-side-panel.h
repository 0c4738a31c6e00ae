/* The editor's side panel: the verdict, the fields, the text and the problems.
 *
 * Signal "cell-chosen" (int x, int y): the designer wants to see the problem in this cell. */
#pragma once

#include "mc-editor-state.h"

#include <gtk/gtk.h>

#define MC_TYPE_SIDE_PANEL (mc_side_panel_get_type ())
G_DECLARE_FINAL_TYPE (McSidePanel, mc_side_panel, MC, SIDE_PANEL, GtkBox)

/* Once. See mc_verdict_card_attach() for @summary. */
void mc_side_panel_attach (McSidePanel *self, McEditorState *state, GtkLabel *summary);

void mc_side_panel_go_to_next_problem (McSidePanel *self);

/* Puts the focus in the level's name. */
void mc_side_panel_go_to_details (McSidePanel *self);
