/* A room that the player has come to: its whole puzzle, so that no later generator changes it, and
 * their work on it. Each has a file of its own. Safe in threads. */
#pragma once

#include "mc-room-plan.h"
#include "mc-work.h"

typedef struct
{
  McChunkId id;
  McRoomPuzzle puzzle;
  McWork work;
  McWork win; /* the best; without pieces until there is one */
} McRoom;

/* Takes @puzzle. Returns: (transfer full) */
McRoom *mc_room_new (McChunkId id, McRoomPuzzle puzzle);
McRoom *mc_room_copy (const McRoom *self);

/* A room that is shared must not change. */
McRoom *mc_room_ref (McRoom *self);
void mc_room_unref (McRoom *self);

/* Returns: (transfer full): the grid as the player finds it, in the look of its biome. */
McGrid *mc_room_make_ground (const McRoom *self, McCave cave);

/* Returns: (transfer full): the same with the best win on it or, if there is none, the work. */
McGrid *mc_room_make_standing_grid (const McRoom *self, McCave cave);

/* Returns: the pieces that the light of the best win touches, or 0 if there is none. */
int mc_room_count_winning_pieces (const McRoom *self, McCave cave);

/* Returns: (transfer full) (nullable): NULL, with no error, if the world in @folder has no such
 * file. A damaged one is set aside. */
McRoom *mc_room_read (const char *folder, McCave cave, McChunkId id, GError **error);
gboolean mc_room_write (const McRoom *self, const char *folder, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McRoom, mc_room_unref)
