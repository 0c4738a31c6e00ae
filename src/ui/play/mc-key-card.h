/* A level's description, its par, and a key to its pieces. The key lists the player's stock and
 * what shows in the cave, so it tells nothing about the dark. The card is visible while open. */
#pragma once

#include "mc-play-context.h"

#include <gtk/gtk.h>

#define MC_TYPE_KEY_CARD (mc_key_card_get_type ())
G_DECLARE_FINAL_TYPE (McKeyCard, mc_key_card, MC, KEY_CARD, GtkBox)

/* @par (nullable) is a sentence about it. The card takes the focus, and is read out whole. */
void mc_key_card_open (McKeyCard *self, const McPlayContext *context, const char *par);
void mc_key_card_close (McKeyCard *self);

/* The height that shows all lines at @width. GTK's scrolled window takes no account of wrapping. */
int mc_key_card_measure_height (McKeyCard *self, int width);
