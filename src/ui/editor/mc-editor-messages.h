/* Tells the user where the level is, and why a command of the editor did not work. */
#pragma once

#include "mc-editor-state.h"

#include <gtk/gtk.h>

void mc_editor_show_error (GtkWidget *page, const char *heading, const GError *error);

/* Returns: (transfer full) (nullable): NULL, once the user has been told what is missing. */
McLevel *mc_editor_require_level (GtkWidget *page, const McEditorState *state);

/* Returns: (transfer full): where the level is saved, or will be. */
char *mc_editor_describe_place (McDocument *document);
