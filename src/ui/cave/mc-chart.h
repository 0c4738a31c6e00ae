/* The picture on the map: what the player has seen, a pixel for each cell, with signs on top.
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
} McChartView;

typedef struct _McChart McChart;

/* Borrows @journey, which must not change meanwhile. Returns: (transfer full) */
McChart *mc_chart_new (McJourney *journey);
void mc_chart_free (McChart *self);

/* The corner of a device pixel must lie at 0,0. */
void mc_chart_paint (McChart *self, cairo_t *cr, McChartView view, PangoContext *fonts);

/* Where the middle of the cell @at is drawn. */
graphene_point_t mc_chart_locate (McChartView view, McPoint at);

/* Rings the beacon at @at, as the one that is chosen. */
void mc_chart_paint_choice (cairo_t *cr, McChartView view, McPoint at);
