/* Shorthands for GTK's own widgets. */
#pragma once

#include "mc-level.h"

#include <gtk/gtk.h>

#define MC_RESOURCE(name) "/io/github/mirrorcave/Mirrorcave/" name

void mc_widget_set_class (GtkWidget *widget, const char *css_class, gboolean has);

/* Whether the focus is on @widget or inside it, even while the window is not active. */
gboolean mc_widget_holds_focus (GtkWidget *widget);

/* The colour called @name in the style sheet, such as "mc_accent". */
GdkRGBA mc_widget_find_color (GtkWidget *widget, const char *name);

/* For the dispose of a widget that is no GTK container. */
void mc_widget_unparent_children (GtkWidget *widget);

typedef struct
{
  int minimum, natural;
} McWidths;

McWidths mc_widget_measure_width (GtkWidget *widget);

/* The natural height at @width, or at any for -1. */
int mc_widget_measure_height (GtkWidget *widget, int width);

/* Shows @text in @label, and hides the label if there is none. */
void mc_label_show_text (GtkLabel *label, const char *text);

/* Makes @label a badge with dots, word and colour. */
void mc_label_show_difficulty (GtkLabel *label, McDifficulty difficulty);
