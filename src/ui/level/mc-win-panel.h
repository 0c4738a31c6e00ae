/* The ways on from a won level, in the dock's place. They use the actions of McGameView and its
 * page. */
#pragma once

#include <gtk/gtk.h>

#define MC_TYPE_WIN_PANEL (mc_win_panel_get_type ())
G_DECLARE_FINAL_TYPE (McWinPanel, mc_win_panel, MC, WIN_PANEL, GtkBox)

/* The main button gets @label and @action. Improve is offered unless the win is @at_par. */
void mc_win_panel_show (McWinPanel *self, const char *label, const char *action, gboolean at_par);
