/* The figures of a won level, and the ways on. Its buttons use the actions of the level's page. */
#pragma once

#include "mc-game.h"

#include <gtk/gtk.h>

#define MC_TYPE_WIN_PANEL (mc_win_panel_get_type ())
G_DECLARE_FINAL_TYPE (McWinPanel, mc_win_panel, MC, WIN_PANEL, GtkBox)

/* @game's win must be recorded. @next_label is NULL if nothing follows. Returns: (transfer
 * floating) */
GtkWidget *mc_win_panel_new (McGame *game, const char *next_label);
