/* Keeps the keyboard working after a menu has closed. */
#pragma once

#include <gtk/gtk.h>

/* Gives @target the keyboard when the menu of @button closes. GTK would leave it on the button, or
 * on a hidden item of a submenu. */
void mc_menu_button_return_focus (GtkMenuButton *button, GtkWidget *target);

/* Lets no menu of @window take the focus while it is closed. Newer GTK focuses an item a moment
 * after the pointer has moved over it, even if a click has closed the menu by then. */
void mc_menu_focus_watch (GtkWindow *window);
