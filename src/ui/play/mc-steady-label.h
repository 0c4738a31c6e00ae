/* A label that keeps room for its longest text, so that nothing beside it shifts as it changes. */
#pragma once

#include <gtk/gtk.h>

/* Adds one to the end of @parent. Returns: (transfer none) */
GtkLabel *mc_steady_label_add (GtkWidget *parent, float xalign);

void mc_steady_label_set_longest (GtkLabel *label, const char *longest);
