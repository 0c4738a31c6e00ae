/* One world in the list, with the buttons that rename and delete it. They ask first, and then
 * activate "worlds.refresh". */
#pragma once

#include "mc-world-list.h"

#include <gtk/gtk.h>

#define MC_TYPE_WORLD_ROW (mc_world_row_get_type ())
G_DECLARE_FINAL_TYPE (McWorldRow, mc_world_row, MC, WORLD_ROW, GtkListBoxRow)

/* Returns: (transfer floating) */
GtkWidget *mc_world_row_new (const McWorldInfo *world);

/* Returns: (transfer none) */
const char *mc_world_row_get_folder (McWorldRow *self);
