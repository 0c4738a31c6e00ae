/* The way into the Endless Cave. */
#pragma once

#include "mc-page.h"

/* The page that lists the player's worlds. Returns: (transfer floating) */
McPage *mc_cave_page_new (void);
