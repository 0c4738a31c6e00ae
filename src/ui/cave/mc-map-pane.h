/* The map with its message and its buttons. */
#pragma once

#include "mc-map.h"

#define MC_TYPE_MAP_PANE (mc_map_pane_get_type ())
G_DECLARE_FINAL_TYPE (McMapPane, mc_map_pane, MC, MAP_PANE, GtkBox)

/* Returns: (transfer none) */
McMap *mc_map_pane_get_map (McMapPane *self);
