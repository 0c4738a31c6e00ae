/* Play in one room, under the rules of a level. It keeps the player's work in the room. */
#pragma once

#include "mc-room.h"
#include "mc-world-event.h"

/* Returns: (transfer full): the attempt, as it was left. */
McAttempt *mc_room_visit_begin (const McRoom *room, McCave cave);

/* Notes in @room what @attempt has on the board, and any win that is the best so far. */
void mc_room_visit_record (McRoom *room, McCave cave, McAttempt *attempt);

/* Returns: the progress that the best win of @room proves. */
McRoomProgress mc_room_visit_judge (const McRoom *room, McCave cave);

/* Adds to @totals what that progress earns over @before. The event's sparks are still to be paid.
 */
McWorldEvent mc_room_visit_pay (const McRoom *room, McCave cave, McRoomProgress before,
                                McWorldTotals *totals);
