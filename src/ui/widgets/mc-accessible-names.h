/* The names by which a screen reader calls widgets. */
#pragma once

#include <gtk/gtk.h>

void mc_widget_set_accessible_label (GtkWidget *widget, const char *label);

/* Names each icon button, menu button and drop-down under @widget after its tooltip, since GTK
 * would call it "GtkImage". Also keeps mnemonics out of names. Call it once all is built. */
void mc_widget_name_icon_buttons (GtkWidget *widget);

/* Names @button by @name alone, whatever it holds. */
void mc_button_set_accessible_name (GtkWidget *button, const char *name);
