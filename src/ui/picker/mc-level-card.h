/* One level in the picker: what the player has seen of it, its texts and its record. A card is used
 * for one level after another, and looks a level up only when it comes into view. */
#pragma once

#include "mc-card-face.h"

#define MC_TYPE_LEVEL_CARD (mc_level_card_get_type ())
G_DECLARE_FINAL_TYPE (McLevelCard, mc_level_card, MC, LEVEL_CARD, GtkWidget)

/* With no @entry, the card only keeps its place in the row. */
void mc_level_card_set (McLevelCard *self, McLevelEntry *entry, gboolean is_open,
                        const McCardShape *shape);

/* Plays the level, or says why not. */
void mc_level_card_activate (McLevelCard *self);

/* All (transfer none). */
McLevelEntry *mc_level_card_get_entry (McLevelCard *self);
const char *mc_level_card_get_text (McLevelCard *self);         /* as a screen reader says it */
cairo_surface_t *mc_level_card_get_picture (McLevelCard *self); /* NULL until it is painted */
