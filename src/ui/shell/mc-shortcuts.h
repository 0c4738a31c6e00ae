/* The window that lists every key. Unlike GtkShortcutsWindow, it fits a narrow screen. */
#pragma once

#include "mc-window.h"

void mc_shortcuts_show (McWindow *window);
