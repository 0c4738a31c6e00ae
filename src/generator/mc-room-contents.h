/* Decides what goes into a room: the harder and the more varied, the farther it is from home. */
#pragma once

#include "mc-room-generator.h"
#include "mc-spectrum-builder.h"

typedef struct
{
  McRoomRecipe recipe;
  McSpectrumSpec spec;
  gboolean has_gate;    /* a door before the target, with its switch on the same beam */
  gboolean has_tongs;   /* the player may flip the fixed mirrors */
  gboolean allows_bats; /* where the spec does not ask for any */
  gboolean needs_thought;
  int fewest_crystals, most_crystals;
} McRoomContents;

McRoomContents mc_room_contents_draw (const McRoomRecipe *recipe, McRandom *random);

/* Asks for a little less, but keeps the biome's piece and the tool. */
void mc_room_contents_simplify (McRoomContents *self);
