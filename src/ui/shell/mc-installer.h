#pragma once

#include "mc-window.h"

/* Shows what the zip or folder at @path holds, and installs or updates it if the user agrees. The
 * picker then opens on it. Several packs take turns. */
void mc_installer_offer (McWindow *window, const char *path);
