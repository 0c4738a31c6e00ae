/* Speech for what appears away from the focus, where a screen reader would not notice it. */
#pragma once

#include <gtk/gtk.h>

/* Has @message spoken once the focus has come to rest in one of the game's windows. */
void mc_announce (const char *message);

/* Once for each window. What comes while no window is active waits until one is. */
void mc_announce_watch (GtkWindow *window);
