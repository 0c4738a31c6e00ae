/* The row below the board: the pieces in stock, and a button for each tool. It never wraps. Where
 * room is short the stock shrinks, and then the tools that are needed least move into a menu. */
#pragma once

#include "mc-stock-bar.h"

#define MC_TYPE_PLAY_DOCK (mc_play_dock_get_type ())
G_DECLARE_FINAL_TYPE (McPlayDock, mc_play_dock, MC, PLAY_DOCK, GtkWidget)

void mc_play_dock_show (McPlayDock *self, McAttempt *attempt);

/* Both (transfer none). */
McStockBar *mc_play_dock_get_stock_bar (McPlayDock *self);
GtkMenuButton *mc_play_dock_get_menu_button (McPlayDock *self);
