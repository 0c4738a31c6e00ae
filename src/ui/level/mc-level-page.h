/* The page on which a level is played for the record. */
#pragma once

#include "mc-game.h"
#include "mc-page.h"

#define MC_TYPE_LEVEL_PAGE (mc_level_page_get_type ())
G_DECLARE_FINAL_TYPE (McLevelPage, mc_level_page, MC, LEVEL_PAGE, McPage)

/* Takes a reference. Returns: (transfer floating) */
McPage *mc_level_page_new (McGame *game);

/* Returns: (transfer none) */
McGame *mc_level_page_get_game (McLevelPage *self);
