/* The cards of a list of levels. It belongs in a scrolled window, and makes cards only as they come
 * near the view. */
#pragma once

#include "mc-level-entry.h"

#include <gtk/gtk.h>

#define MC_TYPE_CARD_GRID (mc_card_grid_get_type ())
G_DECLARE_FINAL_TYPE (McCardGrid, mc_card_grid, MC, CARD_GRID, GtkBox)

typedef struct
{
  McLevelEntry *entry; /* owned */
  gboolean is_open, is_current;
} McCardSpec;

/* Returns: (transfer full): an empty array of McCardSpec. */
GArray *mc_card_specs_new (void);

/* Takes a reference. With @keeps_place, the view and the focus stay where they are. */
void mc_card_grid_show (McCardGrid *self, GArray *specs, gboolean keeps_place);

/* Makes the next mc_card_grid_show() go to the card of the level with @key. */
void mc_card_grid_return_to (McCardGrid *self, const char *key);
