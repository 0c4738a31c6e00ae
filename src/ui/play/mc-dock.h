/* The row below the board: the pieces in stock, and a button for each tool. It never wraps. Where
 * room is short the stock shrinks, and then the tools that are needed least move into a menu. */
#pragma once

#include "mc-stock-bar.h"

#define MC_TYPE_DOCK (mc_dock_get_type ())
G_DECLARE_FINAL_TYPE (McDock, mc_dock, MC, DOCK, GtkWidget)

void mc_dock_show (McDock *self, McAttempt *attempt);

/* Both (transfer none). */
McStockBar *mc_dock_get_stock_bar (McDock *self);
GtkMenuButton *mc_dock_get_menu_button (McDock *self);
