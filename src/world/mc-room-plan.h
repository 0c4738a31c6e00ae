/* Which chunks have a room, and of what kind and size. That is terrain; the puzzle inside is not.
 *
 * Rooms lie only on chunks whose coordinates add up to an odd number, so no two share an edge. Each
 * fills one corner of its chunk, and leaves the rest to the beacon and its routes. */
#pragma once

#include "mc-cave-origin.h"
#include "mc-room-generator.h"

typedef struct
{
  McRoomKind kind;
  McCaveTool tool; /* that a hall gives or a vault needs */
  McPoint corner;  /* within the chunk */
  int width, height;
} McRoomPlan;

McRoomPlan mc_room_plan_of (McCave cave, McChunkId id);

/* Walls included. */
static inline gboolean
mc_room_plan_contains (const McRoomPlan *self, McPoint within)
{
  return (guint) (within.x - self->corner.x) < (guint) self->width
         && (guint) (within.y - self->corner.y) < (guint) self->height;
}

static inline gboolean
mc_room_plan_is_inside (const McRoomPlan *self, McPoint within)
{
  return mc_room_plan_contains (self, (McPoint){ within.x - 1, within.y - 1 })
         && mc_room_plan_contains (self, (McPoint){ within.x + 1, within.y + 1 });
}

/* Where a vault has its door. */
McPoint mc_room_plan_door (const McRoomPlan *self);

/* Returns: a bit for each McCaveTool without which the room stays sealed. */
guint mc_room_plan_needs (const McRoomPlan *self);

/* Returns: the name of the room or open hall of chunk @id, for the "level" context of gettext. */
const char *mc_room_plan_name (McCave cave, McChunkId id);

/* Makes the puzzle for chunk @id, which must have a room. Safe in threads, and slow enough for one.
 * Returns: (transfer full) */
McRoomPuzzle mc_room_plan_make_puzzle (McCave cave, McChunkId id);
