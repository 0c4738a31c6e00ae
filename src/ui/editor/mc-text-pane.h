/* The text of the file as it will be saved. Typing in it can change what no other control can. */
#pragma once

#include "mc-draft.h"
#include "mc-problem.h"

#include <gtk/gtk.h>

#define MC_TYPE_TEXT_PANE (mc_text_pane_get_type ())
G_DECLARE_FINAL_TYPE (McTextPane, mc_text_pane, MC, TEXT_PANE, GtkTextView)

/* Once. Borrows @draft. */
void mc_text_pane_attach (McTextPane *self, McDraft *draft);

/* Takes the focus, with the caret at the line and column of @place. */
void mc_text_pane_go_to (McTextPane *self, McFilePlace place);
