/* The player's splitters and prisms, folded away until the level has any. */
#pragma once

#include "mc-draft.h"

#include <gtk/gtk.h>

/* Fills @grid, which shows while @expander is open. */
void mc_stock_fields_attach (GtkGrid *grid, GtkExpander *expander, McDraft *draft);
