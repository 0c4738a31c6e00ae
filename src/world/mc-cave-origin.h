/* All that the terrain of an Endless Cave depends on. */
#pragma once

#include "mc-cave-kinds.h"
#include "mc-site.h"

/* Stored worlds hold only their differences from what their generator makes. Whatever changes a
 * single cell outside the rooms needs a new version, with the old ones kept. */
#define MC_GENERATOR_VERSION 2

typedef struct
{
  guint64 seed;
  int generator;
} McCave;

/* The first generator makes neither rooms nor landmarks. */
static inline gboolean
mc_cave_has_rooms (McCave self)
{
  return self.generator > 1;
}

/* The hops from home, as far as they make a difference to what is generated. */
static inline int
mc_cave_depth (McChunkId id)
{
  return (int) MIN (mc_chunk_id_distance (id, MC_HOME), 1000);
}
