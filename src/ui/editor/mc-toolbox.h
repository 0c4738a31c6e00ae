/* The tools and the pieces: a labelled palette beside the board, or three rows of icons above it.
 */
#pragma once

#include "mc-editor-state.h"

#include <gtk/gtk.h>

#define MC_TYPE_TOOLBOX (mc_toolbox_get_type ())
G_DECLARE_FINAL_TYPE (McToolbox, mc_toolbox, MC, TOOLBOX, GtkBox)

/* Once. Also gives each tool and piece its key in @keys. */
void mc_toolbox_attach (McToolbox *self, McEditorState *state, GtkShortcutController *keys);

void mc_toolbox_set_narrow (McToolbox *self, gboolean narrow);
