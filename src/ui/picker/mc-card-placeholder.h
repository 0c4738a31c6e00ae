/* The picture on the card of a level that the player has not seen: the mouth of some cave. It knows
 * nothing about the level, so it gives nothing away. */
#pragma once

#include <cairo.h>
#include <glib.h>

/* One @seed gives one outline. An open cave glows warmly, a locked one is cold. */
void mc_card_placeholder_paint (cairo_t *cr, int width, int height, guint seed, gboolean is_open);
