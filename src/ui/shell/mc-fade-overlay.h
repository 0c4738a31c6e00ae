/* The fade through black between levels. It can be reversed midway.
 *
 * Signal "black" (no arguments): all is black. */
#pragma once

#include <gtk/gtk.h>

#define MC_TYPE_FADE_OVERLAY (mc_fade_overlay_get_type ())
G_DECLARE_FINAL_TYPE (McFadeOverlay, mc_fade_overlay, MC, FADE_OVERLAY, GtkWidget)

/* With animations off, these take effect before they return. */
void mc_fade_overlay_darken (McFadeOverlay *self);
void mc_fade_overlay_clear (McFadeOverlay *self);
