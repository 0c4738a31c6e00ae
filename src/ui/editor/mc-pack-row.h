/* One row of the pack's list: a level, or the heading of a chapter. GTK keeps some two hundred rows
 * alive, so it is a single widget, and draws nothing while it is out of view. */
#pragma once

#include "mc-pack-row-painter.h"

#define MC_TYPE_PACK_ROW (mc_pack_row_get_type ())
G_DECLARE_FINAL_TYPE (McPackRow, mc_pack_row, MC, PACK_ROW, GtkWidget)

/* Returns: (transfer floating) */
McPackRow *mc_pack_row_new (GHashTable *thumbnails);

/* Keeps what it needs of @content. */
void mc_pack_row_show (McPackRow *self, const McPackRowContent *content);

McPackRowKey mc_pack_row_get_key (McPackRow *self);

/* To be called when the list has scrolled. */
void mc_pack_row_follow_view (McPackRow *self);

/* Returns: (transfer none) (nullable): the row of the list @view at the height @y. */
McPackRow *mc_pack_row_find_at (GtkWidget *view, double y);
