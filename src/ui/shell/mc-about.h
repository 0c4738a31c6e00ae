/* The manual and the About dialog. */
#pragma once

#include "mc-window.h"

/* Opens the manual in the game's language: in Yelp, else in a browser. */
void mc_help_show (McWindow *window);

void mc_about_show (McWindow *window);
