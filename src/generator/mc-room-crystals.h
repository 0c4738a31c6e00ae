/* Where the crystals and switches of a room go. */
#pragma once

#include "mc-room-draft.h"

/* Leaves the solution traced. Returns: (transfer full): for each cell 0 if no goal may go there,
 * and otherwise the more the better. */
int *mc_room_rate_goal_places (McRoomDraft *room);

/* Returns: one of the best of those cells, or MC_NOWHERE. */
McPoint mc_room_pick_goal_place (McRoomDraft *room);

/* A crystal that is content at @at with the light as last traced. */
McCell mc_room_make_crystal (const McRoomDraft *room, McPoint at);
