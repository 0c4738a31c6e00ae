/* The named parts of a cave: squares of nine chunks, with home in the middle of one. Many have a
 * landmark. A region is known by its middle chunk. */
#pragma once

#include "mc-cave-origin.h"

#define MC_REGION_SIDE 3
#define MC_REGION_CHUNKS (MC_REGION_SIDE * MC_REGION_SIDE)

/* Returns: the middle of the region that holds @id. */
McChunkId mc_region_of (McChunkId id);

/* It covers four chunks, one of them the region's middle, and none of them has a room. */
typedef struct
{
  McLandmarkKind kind;
  McChunkId corner; /* the top left of the four */
} McLandmark;

/* Of the region that holds @id. */
McLandmark mc_region_landmark (McCave cave, McChunkId id);

static inline gboolean
mc_landmark_covers (McLandmark self, McChunkId id)
{
  return self.kind != MC_LANDMARK_NONE && (guint64) (id.x - self.corner.x) < 2
         && (guint64) (id.y - self.corner.y) < 2;
}

/* Whether a great oak's tree stands on the cell @within chunk @id. */
gboolean mc_landmark_has_tree_at (McLandmark self, McChunkId id, McPoint within);

/* Returns: (transfer full): the translated name of the region that holds @id. No two neighbours
 * share one. */
char *mc_region_name (McCave cave, McChunkId id);
