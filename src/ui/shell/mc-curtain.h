/* The fade through black between levels. Asked to turn round midway, it does so from where it is.
 *
 * Signal "closed" (no arguments): all is black. */
#pragma once

#include <gtk/gtk.h>

#define MC_TYPE_CURTAIN (mc_curtain_get_type ())
G_DECLARE_FINAL_TYPE (McCurtain, mc_curtain, MC, CURTAIN, GtkWidget)

/* With animations off, these take effect before they return. */
void mc_curtain_close (McCurtain *self);
void mc_curtain_open (McCurtain *self);
