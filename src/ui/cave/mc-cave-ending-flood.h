/* How the Source's light spreads through the web: back along the way that the lamp came, and from
 * there out along every branch. Time is counted in hops. */
#pragma once

#include "mc-map-view.h"

typedef struct
{
  const McChartedChunk *chunk; /* whose route it is */
  int start;
  gboolean is_backwards;
} McFloodLeg;

/* Returns: (transfer full): an McFloodLeg for each route of @chart, the earliest first. */
GArray *mc_flood_plan (const McChart *chart);

/* Adds to the path the part of @leg that has light at @time. Returns: its tip. */
McVector mc_flood_leg_trace (const McFloodLeg *leg, cairo_t *cr, const McMapView *view,
                             double time);
