/* What a pack from outside holds, and what an update would change. */
#pragma once

#include "mc-pack-offer.h"

#include <gtk/gtk.h>

/* Returns: (transfer full): its author and size, and whether it is installed, in a line each. */
char *mc_offer_describe (const McPackOffer *offer);

/* The changes, the broken files and a picture of how each level begins. It scrolls beyond
 * @max_height. Returns: (transfer floating) */
GtkWidget *mc_offer_view_new (const McPackOffer *offer, int max_height);
