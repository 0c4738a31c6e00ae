/* The levels and chapters of a pack as a list, one row of which is selected. Its clicks, keys and
 * menus activate the `editor.pack-*` actions.
 *
 * Signal "moved" (no arguments): the selection or the rows in view are new. */
#pragma once

#include "mc-pack-row.h"

#define MC_TYPE_PACK_LIST (mc_pack_list_get_type ())
G_DECLARE_FINAL_TYPE (McPackList, mc_pack_list, MC, PACK_LIST, GtkWidget)

/* @listing is nullable, and @open is the index of the level in the editor, or -1. The selection
 * stays with its file. */
void mc_pack_list_show (McPackList *self, McPackListing *listing, McPackRater *rater, int open,
                        gboolean is_modified);

/* Before the first showing: takes the thumbnails of @other, and scrolls to where that is. */
void mc_pack_list_continue (McPackList *self, McPackList *other);

McPackRowKey mc_pack_list_get_selected (McPackList *self);

/* Also scrolls there, and brings the focus along if the list has it. */
void mc_pack_list_select (McPackList *self, McPackRowKey key);

/* The index of the first level in view. */
int mc_pack_list_get_first_in_view (McPackList *self);
