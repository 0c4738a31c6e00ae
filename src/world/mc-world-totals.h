/* What a player has achieved in a world, and the lasting rewards that follow from it. */
#pragma once

#include "mc-delta.h"

#define MC_MAX_POUCH 12

typedef struct
{
  int beacons, crystals, rooms, halls, sparks;
  int tools; /* a bit for each McCaveTool */
  gboolean has_source;
  gint64 farthest; /* hops from home to the farthest lit beacon */
} McWorldTotals;

/* What a room, or an open hall, pays when it is first solved. */
typedef struct
{
  int crystals, sparks;
} McPrize;

McPrize mc_prize_of (McRoomKind kind);

void mc_world_totals_add_beacon (McWorldTotals *self, McChunkId id);

/* Adds all that the great hall of chunk @id gives, but for its prize. */
void mc_world_totals_add_hall (McWorldTotals *self, McCave cave, McChunkId id);

/* The same for any room, with its prize of crystals. */
void mc_world_totals_add_room (McWorldTotals *self, McCave cave, McChunkId id);

/* Adds all that @delta proves, which is everything but sparks. */
void mc_world_totals_add_delta (McWorldTotals *self, McCave cave, const McDelta *delta);

static inline gboolean
mc_world_totals_has_tool (const McWorldTotals *self, McCaveTool tool)
{
  return (self->tools >> tool & 1) != 0;
}

/* Each great hall adds a mirror, up to MC_MAX_POUCH. */
int mc_world_totals_pouch (const McWorldTotals *self);

/* Round a beacon that is lit or visited, the cave within this many cells is seen. Crystals widen
 * it, and the Source makes it the widest. */
int mc_world_totals_glow (const McWorldTotals *self);

/* Returns: the crystals still needed for a wider glow, or 0 once it is at its widest. */
int mc_world_totals_crystals_to_next_glow (const McWorldTotals *self);
