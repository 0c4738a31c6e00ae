/* A player for tests of the Endless Cave. It follows the game's own hints, through real moves. */
#pragma once

#include "mc-goals.h"

/* Makes a world from @seed and opens it. @folder (optional, transfer full) gets its folder. */
McJourney *mc_bot_start (const char *seed, char **folder);
McJourney *mc_bot_start_with (int generator, const char *seed, char **folder);

/* Returns: (transfer full): the world in @folder, which must open. */
McJourney *mc_bot_open (const char *folder);

/* Returns: (transfer full): the file @name of the stored sample of version 1. */
char *mc_bot_read_sample (const char *name);

/* Where the beacon of the neighbour on @side stands in the active window. */
McPoint mc_bot_beacon (McJourney *journey, McDirection side);

void mc_bot_click (McJourney *journey, McPoint at);
void mc_bot_blast (McJourney *journey, McPoint at);

/* What the hint towards the goal at @at says, and making that move. */
McMove mc_bot_choose_move (McJourney *journey, McPoint at);
void mc_bot_step_towards (McJourney *journey, McPoint at);

/* Follows hints until nothing is left to aim for at @at. */
void mc_bot_reach (McJourney *journey, McPoint at);

/* Lights the neighbour on @side, if it is unlit, and moves the lamp there. */
void mc_bot_hop (McJourney *journey, McDirection side);
void mc_bot_walk_to (McJourney *journey, McChunkId id);

/* Hops right until the lamp has the sparks for a seal and its chunk a pocket. Returns: one of its
 * crystals. */
McPoint mc_bot_walk_to_pocket (McJourney *journey);

/* Also leads the beam up to the pocket's seal. Returns: where that stands. */
McPoint mc_bot_knock_at_pocket (McJourney *journey);

/* Gives the worker the time for the room of chunk @id that a person's hop would. */
void mc_bot_await_room (McJourney *journey, McChunkId id);

/* Follows one hint in the room that the player is in. */
void mc_bot_step_in_room (McJourney *journey);

/* Enters the room of the lamp's chunk, follows hints to a win, and leaves. */
void mc_bot_solve_room (McJourney *journey);

/* Makes one hop towards the compass's place or, once there, solves its room or open hall. */
void mc_bot_follow_compass (McJourney *journey);

/* Follows the compass until the Source is solved. */
void mc_bot_reach_source (McJourney *journey);
