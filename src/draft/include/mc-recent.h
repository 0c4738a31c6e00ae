/* The level files that were opened or saved last. */
#pragma once

#include <gio/gio.h>

/* Returns: (transfer full): the user's @text, cut short, as the label of a menu's item. */
char *mc_menu_label_from_text (const char *text);

/* @path is absolute. */
void mc_recent_add (const char *path);

/* Replaces the items of @menu. Each activates "editor.open-recent" with its path as bytes. */
void mc_recent_fill_menu (GMenu *menu);
