/* A badge at the edge of the view that points to a numbered glimmer beyond it. */
#pragma once

#include "mc-camera.h"

typedef struct
{
  McPoint corner; /* in device pixels */
  int side;
  double angle;
} McEdgeBadge;

/* Returns: whether @mark needs one. */
gboolean mc_edge_badge_place (McEdgeBadge *self, const McCamera *camera, const McMark *mark);

/* @marks holds McMark. Returns: where the badge under @pixel points, or MC_NOWHERE. */
McPoint mc_edge_badge_find (const GArray *marks, const McCamera *camera, McVector pixel);
