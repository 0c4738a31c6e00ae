/* The live verdict, which a screen reader hears when it has changed. */
#pragma once

#include "mc-editor-state.h"

#include <gtk/gtk.h>

#define MC_TYPE_VERDICT_CARD (mc_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (McVerdictCard, mc_verdict_card, MC, VERDICT_CARD, GtkBox)

/* Once. Keeps the headline in @summary too, for a layout with no room for the card. */
void mc_verdict_card_attach (McVerdictCard *self, McEditorState *state, GtkLabel *summary);
