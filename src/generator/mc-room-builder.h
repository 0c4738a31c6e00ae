/* Furnishes an empty room: a solution, and all else that its contents ask for. */
#pragma once

#include "mc-room-draft.h"

/* Returns: FALSE if it failed, which leaves @room unusable. There may still be rivals. */
gboolean mc_room_build (McRoomDraft *room);
