/* The Preferences window. */
#pragma once

#include "mc-window.h"

void mc_preferences_show (McWindow *window);

/* Builds @dialog again, in the present language. Returns: FALSE if it is not Preferences. */
gboolean mc_preferences_rebuild (GtkWindow *dialog);
