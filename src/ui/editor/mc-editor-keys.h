/* The keys of the editor's actions. */
#pragma once

#include <gtk/gtk.h>

/* The keys work wherever the focus is, for as long as @widget shows.
 * Returns: (transfer none): the controller of those that a text field may take first. */
GtkShortcutController *mc_editor_keys_attach (GtkWidget *widget);

/* The keys of the pack's panel, and those that act on the selected row of its list. */
void mc_editor_keys_attach_to_pack_panel (GtkWidget *panel);
void mc_editor_keys_attach_to_pack_list (GtkWidget *list);
