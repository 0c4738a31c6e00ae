/* A small picture of one piece. */
#pragma once

#include "mc-piece.h"

#include <gtk/gtk.h>

/* Returns: (transfer floating) */
GtkWidget *mc_piece_icon_new (McCell cell);
void mc_piece_icon_set_cell (GtkWidget *icon, McCell cell);
