/* Lists every pack, with a search when there are many, and offers to add one. Choosing a pack
 * activates "pack.choose" with its key. */
#pragma once

#include <gtk/gtk.h>

#define MC_TYPE_PACK_POPOVER (mc_pack_popover_get_type ())
G_DECLARE_FINAL_TYPE (McPackPopover, mc_pack_popover, MC, PACK_POPOVER, GtkPopover)

/* @packs: of McPack, where NULL is as in mc-pack-summary.h. Returns: (transfer floating) */
GtkWidget *mc_pack_popover_new (GPtrArray *packs, guint chosen);
