/* Scrolls through the cards of a listing. Only the rows near the view exist as widgets. It is one
 * stop for Tab, and the arrow keys move among the cards. */
#pragma once

#include "mc-listing.h"

#include <gtk/gtk.h>

#define MC_TYPE_CARD_LIST (mc_card_list_get_type ())
G_DECLARE_FINAL_TYPE (McCardList, mc_card_list, MC, CARD_LIST, GtkWidget)

#define MC_NO_SCROLL (-1)

/* Takes @listing, and marks the card with the key @current (nullable). The view and the focus stay
 * with their cards as far as they can. */
void mc_card_list_show (McCardList *self, McListing *listing, const char *current);

/* Moves the cursor to the card at @index, and at the next layout scrolls to @scroll or, if the card
 * is not in view there, to its chapter. */
void mc_card_list_go_to (McCardList *self, int index, int scroll, gboolean takes_focus);

/* Returns: (transfer none) (nullable): the key of the cursor's card or, if that has been scrolled
 * away, of the first in view. */
const char *mc_card_list_get_place (McCardList *self, int *scroll);

/* As if the cursor's card were clicked. */
void mc_card_list_activate (McCardList *self);
