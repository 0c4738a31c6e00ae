/* Small things that every screen needs. */
#pragma once

#include "mc-level.h"
#include "mc-records.h"

#include <gtk/gtk.h>

#define MC_RESOURCE(name) "/io/github/mirrorcave/Mirrorcave/" name

void mc_widget_set_class (GtkWidget *widget, const char *css_class, gboolean has);
void mc_widget_set_accessible_label (GtkWidget *widget, const char *label);

/* Names each icon button, menu button and drop-down under @widget after its tooltip, since GTK
 * would call it "GtkImage". Also keeps mnemonics out of names. Call it once all is built. */
void mc_widget_name_icon_buttons (GtkWidget *widget);

/* Gives @target the keyboard when the menu of @button closes. GTK would leave it on the button, or
 * on a hidden item of a submenu. */
void mc_menu_button_return_focus (GtkMenuButton *button, GtkWidget *target);

/* For the dispose of a widget that is no GTK container. */
void mc_widget_unparent_children (GtkWidget *widget);

/* What the desktop asks for at this moment. */
gboolean mc_widget_animates (GtkWidget *widget);
gboolean mc_widget_wants_contrast (GtkWidget *widget);

/* Calls @changed with @widget whenever mc_widget_wants_contrast() may have a new answer. */
void mc_widget_watch_contrast (GtkWidget *widget, GCallback changed);

/* Shows @text in @label, and hides the label if there is none. */
void mc_label_show_text (GtkLabel *label, const char *text);

/* Makes @label a badge with dots, word and colour. */
void mc_label_show_difficulty (GtkLabel *label, McDifficulty difficulty);

/* Gives @window the game's look, and lets Escape close it if it has a @parent (nullable). */
void mc_window_adopt (GtkWindow *window, GtkWidget *parent);

/* Returns: (transfer full): "1:05" or "1:02:05". */
char *mc_format_time (gint64 milliseconds);

/* Return: (transfer full): "3 moves", "1 mirror". */
char *mc_format_moves (int moves);
char *mc_format_mirrors (int mirrors);

/* Returns: (transfer full): "1:05 · 3 moves · 1 mirror". */
char *mc_format_record (const McRecord *record);
