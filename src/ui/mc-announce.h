/* Speech for what appears away from the focus, where a screen reader would not notice it. */
#pragma once

#include <gtk/gtk.h>

/* Has @message spoken once the focus has come to rest in one of the game's windows. */
void mc_announce (const char *message);

/* For when a window becomes active: speaks what came while none was. */
void mc_announce_waiting (void);
