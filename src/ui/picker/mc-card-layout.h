/* Cuts a listing into rows of cards, and makes those the items of a view that recycles them. */
#pragma once

#include "mc-card-row.h"

typedef struct
{
  GtkWidget *view;          /* floating at first */
  McCardRowContext context; /* owns its listing */

  /*< private >*/
  GtkListItemFactory *factory;
  GListStore *items; /* a blank object for each row, which is known by its position */
  GHashTable *bound; /* the GtkListItem that have a row now */
  GArray *firsts;    /* the index of each row's first level, and then the number of levels */
} McCardLayout;

void mc_card_layout_init (McCardLayout *self);
void mc_card_layout_clear (McCardLayout *self);

/* There are no rows until it has been given a size. */
void mc_card_layout_fit (McCardLayout *self, int width, int height);
int mc_card_layout_count_columns (int width);

/* After a change of the context. Returns: whether the view has kept its widgets and its place. */
gboolean mc_card_layout_arrange (McCardLayout *self);

/* An @index is that of a level in the listing. The row after the last begins at their number. */
int mc_card_layout_count_rows (const McCardLayout *self);
int mc_card_layout_get_first (const McCardLayout *self, int row);
int mc_card_layout_get_row (const McCardLayout *self, int index);
int mc_card_layout_get_section (const McCardLayout *self, int index);

/* Scrolls as little as it takes. Returns: (transfer none) */
McLevelCard *mc_card_layout_reveal (McCardLayout *self, int index);

/* Returns: how much of @row is in view, from 0 to 1. If any is, @top (optional) gets its distance
 * from the view's top. */
double mc_card_layout_locate (McCardLayout *self, int row, float *top);

/* Returns: the index of the first card that is at least half in view, or -1. */
int mc_card_layout_find_first_in_view (McCardLayout *self);
