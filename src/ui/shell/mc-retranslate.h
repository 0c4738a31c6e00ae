/* Brings what is on screen into the present language. */
#pragma once

#include "mc-window.h"

/* Builds the page and Preferences again, and closes every menu and every other dialog. */
void mc_retranslate (McWindow *window);
