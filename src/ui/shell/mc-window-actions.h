/* The actions that any page's menus and keys may use: win.picker, win.preferences, win.shortcuts,
 * win.help, win.about, win.close and win.fullscreen. */
#pragma once

#include "mc-window.h"

void mc_window_add_actions (McWindow *self);
