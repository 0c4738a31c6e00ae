/* Has each room at hand by the time that the lamp comes to it: from its file, or from the maker. */
#pragma once

#include "mc-room-maker.h"
#include "mc-world-store.h"

/* Also orders the rooms round the lamp.
 * Returns: (transfer full) (nullable): the room of the lamp's chunk, which is stored from now on.
 */
McRoom *mc_room_supply_arrive (McRoomMaker *maker, McWorldStore *store);

/* Stores the rooms that are made for lit beacons round the lamp. The player can come back to those
 * from anywhere, with no time to make them. */
void mc_room_supply_leave (McRoomMaker *maker, McWorldStore *store);
