/* Holds one child that has a wide and a narrow layout. It asks for no more than a phone's width, so
 * that the window can shrink, and its "narrow" property tells the child which layout fits.
 * "roomy" tells it that there is room for one more column. */
#pragma once

#include <gtk/gtk.h>

#define MC_TYPE_ADAPTIVE_BIN (mc_adaptive_bin_get_type ())
G_DECLARE_FINAL_TYPE (McAdaptiveBin, mc_adaptive_bin, MC, ADAPTIVE_BIN, GtkWidget)

gboolean mc_adaptive_bin_is_narrow (McAdaptiveBin *self);
gboolean mc_adaptive_bin_is_roomy (McAdaptiveBin *self);
