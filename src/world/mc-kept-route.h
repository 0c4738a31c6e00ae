/* The way that light took when it lit a beacon, which glows from then on. */
#pragma once

#include "mc-beam.h"
#include "mc-site.h"

#define MC_KEPT_ROUTE_CORNERS 32

/* In cells from the top left of the beacon's chunk. */
typedef struct
{
  gint8 x, y;
  guint8 is_jump; /* the light came out of a sinkhole here */
} McRouteCorner;

/* From the lamp to the beacon. It stays within two chunks of the beacon's. Empty for none. */
typedef struct
{
  McRouteCorner corners[MC_KEPT_ROUTE_CORNERS];
  int n_corners;
} McKeptRoute;

static inline McPoint
mc_kept_route_corner (const McKeptRoute *self, int index)
{
  return (McPoint){ self->corners[index].x, self->corners[index].y };
}

/* The way of @beam to the cell @end on its @segment. The beacon's chunk starts at @origin. */
McKeptRoute mc_kept_route_from_beam (const McBeam *beam, int segment, McPoint end, McPoint origin);

/* The chunk where the lamp stood, for the route to the beacon of chunk @id. It must not be empty.
 */
McChunkId mc_kept_route_source (const McKeptRoute *self, McChunkId id);

/* For each cell of a chunk whose top left is at @origin, adds a bit to @arms for each McDirection
 * in which the route runs from its middle. */
void mc_kept_route_draw (const McKeptRoute *self, McPoint origin, guint8 arms[MC_CHUNK_CELLS]);

/* Corners as `5,-3` between spaces, with `~` before the end of a jump. Returns: (transfer full) */
char *mc_kept_route_to_text (const McKeptRoute *self);
gboolean mc_kept_route_from_text (McKeptRoute *self, const char *text);
