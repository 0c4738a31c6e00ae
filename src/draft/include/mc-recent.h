/* The level files that were opened or saved last. */
#pragma once

#include <gio/gio.h>

/* @path is absolute. */
void mc_recent_add (const char *path);

/* Replaces the items of @menu. Each activates "editor.open-recent" with its path as bytes. */
void mc_recent_fill_menu (GMenu *menu);
