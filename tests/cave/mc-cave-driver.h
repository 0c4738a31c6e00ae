/* Drives the Endless Cave in the real window. */
#pragma once

#include "mc-bot.h"
#include "mc-driver.h"

#define mc_cave_driver_wait_for_text(text) mc_driver_wait_for (mc_driver_find_text (text) != NULL)

/* Starts the application on @journey, and takes it. Returns: (transfer none) */
McJourney *mc_cave_driver_show (McJourney *journey);

/* Scrolls as a player would have to, since a cell may lie off screen. */
void mc_cave_driver_click_cell (McPoint at);

/* Presses H, and does what the hint says. */
void mc_cave_driver_follow_hint (void);

/* Follows hints until nothing is left to aim for at @at. */
void mc_cave_driver_reach (McJourney *journey, McPoint at);

/* Follows hints until the room that the player is in is won. */
void mc_cave_driver_solve_room (McJourney *journey);
