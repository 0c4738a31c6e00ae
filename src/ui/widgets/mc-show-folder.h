#pragma once

#include <gtk/gtk.h>

/* Opens @folder in the file manager, or else says where it is. @widget is on a page. */
void mc_show_folder (GtkWidget *widget, const char *folder);
