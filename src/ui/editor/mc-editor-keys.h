/* The keys of the editor's actions. */
#pragma once

#include <gtk/gtk.h>

/* The keys work wherever the focus is, for as long as @widget shows.
 * Returns: (transfer none): the controller of those that a text field may take first. */
GtkShortcutController *mc_editor_keys_attach (GtkWidget *widget);
