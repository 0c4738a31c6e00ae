/* Makes rooms in a worker before the player comes to them. */
#pragma once

#include "mc-room.h"

typedef struct _McRoomMaker McRoomMaker;

/* Returns: (transfer full) */
McRoomMaker *mc_room_maker_new (McCave cave);

/* Waits for the room at hand, if there is one. */
void mc_room_maker_free (McRoomMaker *self);

/* Has the room of chunk @id made, unless that is under way. */
void mc_room_maker_order (McRoomMaker *self, McChunkId id);

/* Forgets the orders that are over two hops from @lamp. */
void mc_room_maker_forget_far (McRoomMaker *self, McChunkId lamp);

/* Neither is true of a room that is not on order. */
gboolean mc_room_maker_is_making (McRoomMaker *self, McChunkId id);
gboolean mc_room_maker_has_made (McRoomMaker *self, McChunkId id);

/* Waits for the room, or makes it here if the worker has not begun. Returns: (transfer full) */
McRoom *mc_room_maker_take (McRoomMaker *self, McChunkId id);
