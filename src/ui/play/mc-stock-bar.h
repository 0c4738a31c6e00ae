/* The dock's buttons for the pieces in stock, one of which is chosen. It shows only on the
 * Spectrum.
 *
 * While none is left of the kind that the player picked, the next kind stands in for it. So a
 * click always places something, and a piece that is taken back is the chosen one again.
 *
 * Signal "picked" (McStockKind kind): the player asked for @kind, of which none may be left. */
#pragma once

#include "mc-attempt.h"

#include <gtk/gtk.h>

#define MC_TYPE_STOCK_BAR (mc_stock_bar_get_type ())
G_DECLARE_FINAL_TYPE (McStockBar, mc_stock_bar, MC, STOCK_BAR, GtkBox)

/* Takes a reference, and shows the stock as it is now. Another attempt starts with its first kind.
 */
void mc_stock_bar_show (McStockBar *self, McAttempt *attempt);

McStockKind mc_stock_bar_get_chosen (McStockBar *self);

/* Does nothing if none of @kind is left. */
void mc_stock_bar_choose (McStockBar *self, McStockKind kind);

/* Picks the next kind that is left or, for a @step of -1, the one before. */
void mc_stock_bar_pick_next (McStockBar *self, int step);
