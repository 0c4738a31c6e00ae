/* The play view's items in the main menu of the page that holds it. */
#pragma once

#include "mc-play-view.h"

/* Puts them first in the GMenu of @button. Both widgets must be on the same page. */
void mc_play_menu_prepend (GtkMenuButton *button, McPlayView *view);
