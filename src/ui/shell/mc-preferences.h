/* The Preferences window. */
#pragma once

#include "mc-window.h"

void mc_preferences_show (McWindow *window);
