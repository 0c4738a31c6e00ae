/* The picker's large buttons, one for each way to play. They activate the "picker." actions. */
#pragma once

#include <gtk/gtk.h>

#define MC_TYPE_MODE_TILES (mc_mode_tiles_get_type ())
G_DECLARE_FINAL_TYPE (McModeTiles, mc_mode_tiles, MC, MODE_TILES, GtkGrid)

typedef enum
{
  MC_MODE_CONTINUE,
  MC_MODE_DAILY,
  MC_MODE_PUZZLE,
  MC_MODE_CAVE,
  MC_MODE_EDITOR,
  MC_N_MODES
} McPickerMode;

/* What is NULL stays as it is. */
void mc_mode_tiles_set (McModeTiles *self, McPickerMode tile, const char *icon, const char *title,
                        const char *detail);

/* Returns: (transfer none) */
GtkWidget *mc_mode_tiles_get_button (McModeTiles *self, McPickerMode tile);

/* In less than the room for one row, the first tile has a row to itself, and the others keep only
 * their titles. */
void mc_mode_tiles_fit (McModeTiles *self, int width);
