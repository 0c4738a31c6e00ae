/* Whether the desktop asks for animations and for high contrast, at this moment. */
#pragma once

#include <gtk/gtk.h>

gboolean mc_widget_animates (GtkWidget *widget);
gboolean mc_widget_wants_contrast (GtkWidget *widget);

/* Calls @changed with @widget whenever mc_widget_wants_contrast() may have a new answer. */
void mc_widget_watch_contrast (GtkWidget *widget, GCallback changed);
