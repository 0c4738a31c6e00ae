/* Rules out a room's rivals: other wins with no more pieces than its solution, however the tongs
 * set the ice, and any win at all with the ice as it starts. */
#pragma once

#include "mc-room-draft.h"

/* Adds rock, crystals and what else the contents allow. Returns: whether no rival is left. */
gboolean mc_room_block_rivals (McRoomDraft *room);

/* Whether there would be a rival with floor in place of every @piece. */
gboolean mc_room_has_rival_without (const McRoomDraft *room, McPiece piece);
