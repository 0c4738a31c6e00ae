/* One level in the picker: what the player has seen of it, its texts and its record. */
#pragma once

#include "mc-level-entry.h"

#include <gtk/gtk.h>

#define MC_TYPE_LEVEL_CARD (mc_level_card_get_type ())
G_DECLARE_FINAL_TYPE (McLevelCard, mc_level_card, MC, LEVEL_CARD, GtkFlowBoxChild)

/* Returns: (transfer floating) */
GtkWidget *mc_level_card_new (McLevelEntry *entry, gboolean is_open);

/* Returns: (transfer none) */
McLevelEntry *mc_level_card_get_entry (McLevelCard *self);
gboolean mc_level_card_is_open (McLevelCard *self);
