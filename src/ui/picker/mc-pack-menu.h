/* What can be done with a whole pack. */
#pragma once

#include "mc-pack.h"

#include <gtk/gtk.h>

/* Gives @button the menu for @pack. */
void mc_pack_menu_attach (GtkMenuButton *button, McPack *pack);
