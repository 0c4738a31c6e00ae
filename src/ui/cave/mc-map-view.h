/* Which part of a world a map shows, and how large. Places are counted in cells from the active
 * window's corner, so they stay small however far from home the lamp is. */
#pragma once

#include "mc-chart.h"
#include "mc-drawing-helpers.h"

typedef struct
{
  McVector middle;
  double scale; /* pixels to a cell */
  int width, height;
  double density; /* device pixels to a pixel */
} McMapView;

/* Where the corner of the cell 0,0 is drawn, which is the corner of a device pixel too. */
McVector mc_map_view_origin (const McMapView *self);

/* Where the middle of the cell @at is drawn. */
McVector mc_map_view_locate (const McMapView *self, McPoint at);

/* The cell that is drawn at @spot. */
McPoint mc_map_view_cell_at (const McMapView *self, McVector spot);

/* Takes the largest scale up to @scale at which cells look even, and keeps @pivot in its place. */
void mc_map_view_zoom (McMapView *self, double scale, McVector pivot);

/* Returns: @self with all of @extent in view and @margin pixels free on each side. */
McMapView mc_map_view_fit (McMapView self, McExtent extent, McVector margin);
