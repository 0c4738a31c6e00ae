/* One line of tabs for as many packs as fit, always with the chosen one, and a button that lists
 * them all. Choosing a pack activates "pack.choose" with its key. */
#pragma once

#include "mc-pack-summary.h"

#include <gtk/gtk.h>

#define MC_TYPE_PACK_TABS (mc_pack_tabs_get_type ())
G_DECLARE_FINAL_TYPE (McPackTabs, mc_pack_tabs, MC, PACK_TABS, GtkWidget)

/* @packs: of McPack, where NULL is as in mc-pack-summary.h. If it is @compact, there is only the
 * button, which names the chosen pack. */
void mc_pack_tabs_show (McPackTabs *self, GPtrArray *packs, guint chosen, gboolean compact);
