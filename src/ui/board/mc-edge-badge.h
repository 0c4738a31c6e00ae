/* The pins at the edge of the view, which point to the beacons that glimmer out of sight. */
#pragma once

#include "mc-tile-layer.h"

/* In device pixels. */
typedef struct
{
  McPoint goal; /* the cell that it points to */
  int number;
  gboolean is_next; /* as in McMark */
  McVector middle;
  double angle;
  double slide;     /* along the edge, from where it would rather be */
  gboolean is_live; /* otherwise it lies over open ground, is see-through and takes no click */
} McEdgeBadge;

typedef struct
{
  GArray *placed;         /* McEdgeBadge, as last drawn */
  int side;               /* of the square that holds one */
  cairo_region_t *covers; /* what floats over the board, in the widget's pixels */
  McPoint corner;         /* the pixel of cell 0,0 when they were placed */
} McEdgeBadgeSet;

void mc_edge_badges_init (McEdgeBadgeSet *self);
void mc_edge_badges_clear (McEdgeBadgeSet *self);

/* Whether @mark is shown by a pin, and so not in its place. */
gboolean mc_edge_badges_stand_for (const McEdgeBadgeSet *self, const McCamera *camera,
                                   const McMark *mark);

/* Places those for @marks, which holds McMark, over what @tiles show. */
void mc_edge_badges_place (McEdgeBadgeSet *self, const GArray *marks, const McCamera *camera,
                           const McTileLayer *tiles);

/* Returns: where the live pin under @pixel points, or MC_NOWHERE. */
McPoint mc_edge_badges_find (const McEdgeBadgeSet *self, McVector pixel);
