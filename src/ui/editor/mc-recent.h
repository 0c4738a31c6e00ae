/* The level files that were opened or saved last, kept in the desktop's list of recent files. */
#pragma once

#include <gtk/gtk.h>

void mc_recent_add (const char *path);

/* Replaces the items of @menu. Each activates "editor.open-recent" with its path, as a byte string.
 */
void mc_recent_fill_menu (GMenu *menu);
