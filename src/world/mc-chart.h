/* All that the player knows of a world at one moment, for the map and the journal. Making it reads
 * every sector and generates no chunk. An McPoint is counted from the active window's corner. */
#pragma once

#include "mc-journey.h"

typedef enum
{
  MC_STANDING_UNKNOWN, /* there is no room, or the player cannot know of it */
  MC_STANDING_SEALED,
  MC_STANDING_UNSOLVED,
  MC_STANDING_SOLVED,
  MC_STANDING_AT_PAR,
} McRoomStanding;

typedef struct
{
  McDelta delta;
  McPoint corner;
  gboolean is_sighted; /* a lit beacon is within a hop, so all that glimmers here has shown */
  McRay beacon;        /* only if it is sighted */

  McRoomStanding standing;
  McRoomPlan room; /* of no kind unless it is known; an open hall has no size */
} McChartedChunk;

typedef struct
{
  McChunkId id;
  McLandmark landmark; /* of no kind unless it is sighted */
} McChartedRegion;

/* The cells from `least` up to, but without, `most`. */
typedef struct
{
  McPoint least, most;
} McExtent;

typedef struct
{
  McCave cave;
  McChunkId lamp;
  McPlace compass, next_stop;
  GPtrArray *chunks; /* McChartedChunk: those that are sighted, and the compass's two places */
  GArray *regions;   /* McChartedRegion: those with a lit beacon or a sighted landmark */
  McExtent lit;      /* of the chunks whose beacons are */
  int n_at_par;

  /*< private >*/
  GHashTable *by_id;
} McChart;

/* Returns: (transfer full) */
McChart *mc_chart_new (McJourney *journey);
void mc_chart_free (McChart *self);

/* Returns: (transfer none) (nullable) */
const McChartedChunk *mc_chart_find (const McChart *self, McChunkId id);

/* The top left cell of any chunk. Beyond a million hops it is no longer exact. */
McPoint mc_chart_corner (const McChart *self, McChunkId id);

/* Returns: @self grown to hold the chunk whose top left cell is @corner. */
McExtent mc_extent_add_chunk (McExtent self, McPoint corner);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McChart, mc_chart_free)
