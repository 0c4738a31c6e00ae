/* One item of the list of cards: a row of them, with a heading if it begins a chapter. */
#pragma once

#include "mc-level-card.h"
#include "mc-listing.h"

#define MC_TYPE_CARD_ROW (mc_card_row_get_type ())
G_DECLARE_FINAL_TYPE (McCardRow, mc_card_row, MC, CARD_ROW, GtkBox)

#define MC_CARD_SPACING 12

/* What all rows of a list share. */
typedef struct
{
  McListing *listing; /* (nullable) */
  int current;        /* the index of the level to mark, or -1 */
  int n_columns;
  McCardShape shape;
} McCardRowContext;

/* Shows @count levels from @first. */
void mc_card_row_set (McCardRow *self, const McCardRowContext *context, int first, int count);

/* Returns: (transfer none) */
McLevelCard *mc_card_row_get_card (McCardRow *self, int column);
