/* The picture on the map: what the player has seen, a pixel for each cell, with symbols on top.
 * Places are counted in cells from the active window's corner, so they stay small however far the
 * lamp is. */
#pragma once

#include "mc-journey.h"

#include <cairo.h>
#include <graphene.h>
#include <pango/pango.h>

typedef struct
{
  double x, y;  /* the place in the middle */
  double scale; /* pixels to a cell, which make whole device pixels */
  int width, height;
  double density; /* device pixels to a pixel */
} McMapView;

typedef struct _McMapPainter McMapPainter;

/* Borrows @journey, which must not change meanwhile. Returns: (transfer full) */
McMapPainter *mc_map_painter_new (McJourney *journey);
void mc_map_painter_free (McMapPainter *self);

/* The corner of a device pixel must lie at 0,0. */
void mc_map_painter_paint (McMapPainter *self, cairo_t *cr, McMapView view, PangoContext *fonts);

/* Where the middle of the cell @at is drawn. */
graphene_point_t mc_map_painter_locate (McMapView view, McPoint at);

/* Rings the beacon at @at, as the one that is chosen. */
void mc_map_painter_ring_choice (cairo_t *cr, McMapView view, McPoint at);
