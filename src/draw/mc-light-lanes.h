/* How coloured light lies in a cell, on screen and on paper. Light that meets other light head-on
 * does not mix with it, so there each keeps to a lane on its right. */
#pragma once

#include "mc-drawing-helpers.h"
#include "mc-visibility.h"

typedef struct
{
  McDirection side; /* it runs between the cell's middle and this side */
  McLightColor color;
  double offset; /* to the right or down */
} McLightLane;

#define MC_MAX_LIGHT_LANES (2 * MC_N_DIRECTIONS)

/* Returns: how many there are. In a scene without colours, each has MC_NO_COLOR. */
int mc_light_lanes_find (McSeenCell spot, McLightLane lanes[MC_MAX_LIGHT_LANES]);

/* The point that lies @along @self from the cell's middle, and @aside to the right or down. */
McVector mc_light_lane_point (McLightLane self, double along, double aside);

/* Its signs if @spot has them, and arrowheads if light runs both ways. */
void mc_light_lanes_draw_signs (cairo_t *cr, McSeenCell spot, const McPalette *palette);
