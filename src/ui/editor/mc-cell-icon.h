/* A small picture of one piece. */
#pragma once

#include "mc-piece.h"

#include <gtk/gtk.h>

/* Returns: (transfer floating) */
GtkWidget *mc_cell_icon_new (McCell cell);
void mc_cell_icon_set (GtkWidget *icon, McCell cell);
