#pragma once

#include <gtk/gtk.h>

/* Returns: (transfer full): a context that starts programs in the user's own environment, without
 * what the game has set for itself. */
GAppLaunchContext *mc_launch_context_new (GtkWidget *widget);
