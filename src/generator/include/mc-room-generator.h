/* Makes the puzzles in the Endless Cave's rooms. One recipe gives one puzzle on every machine. A
 * world stores each room that has been seen, so a later release may make others. Safe in threads.
 */
#pragma once

#include "mc-cave-kinds.h"
#include "mc-level.h"

/* Of a room, with its walls. */
#define MC_ROOM_MIN_SIDE 9
#define MC_ROOM_MAX_SIDE 12

typedef struct
{
  McRoomKind kind;
  McClimate biome;
  McCaveTool tool; /* that a hall teaches or a vault needs; the Source needs all three */
  int hops;        /* from home, at most 1,000 */
  int width, height;
  guint64 seed;
} McRoomRecipe;

typedef struct
{
  McLevel *level; /* without fog, with one best solution, and with one mirror to spare */
  int par;
  /* Placements: the fixed mirrors that start the other way round than in `level`, as they start.
   * Empty unless the room is played with the tongs. */
  GBytes *turned_ice;
} McRoomPuzzle;

/* Never fails. The level has no texts, and needs a name to be a valid file.
 * Returns: (transfer full) */
McRoomPuzzle mc_room_generate (const McRoomRecipe *recipe);

static inline void
mc_room_puzzle_clear (McRoomPuzzle *self)
{
  g_clear_pointer (&self->level, mc_level_unref);
  g_clear_pointer (&self->turned_ice, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (McRoomPuzzle, mc_room_puzzle_clear)
