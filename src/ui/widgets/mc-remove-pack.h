#pragma once

#include <gtk/gtk.h>

/* Asks, and then moves the user's pack in @folder to the trash. @widget is on a page. */
void mc_remove_pack_ask (GtkWidget *widget, const char *folder);
