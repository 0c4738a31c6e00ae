/* The ground of a room: its shape, its pools and its islands. */
#pragma once

#include "mc-room-contents.h"

/* Returns: (transfer full): an empty chamber. A hall and the Source have a shape of their own. */
McGrid *mc_room_floor_new (const McRoomContents *contents, McRandom *random);

/* Lays pools across the light of the solution. */
void mc_room_floor_add_pools (McPuzzle *puzzle);

/* Floods all but some islands, among them one for each piece of the solution. */
void mc_room_floor_flood (McPuzzle *puzzle);

/* Joins more water to each lone cell of it. */
void mc_room_floor_widen_puddles (McPuzzle *puzzle);
