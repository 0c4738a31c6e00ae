/* A badge at the edge of the view that points to a numbered glimmer beyond it. */
#pragma once

#include "mc-camera.h"

typedef struct
{
  McPoint corner; /* in device pixels */
  int side;
  double angle;
} McSignpost;

/* Returns: whether @mark needs one. */
gboolean mc_signpost_place (McSignpost *self, const McCamera *camera, const McMark *mark);

/* @marks holds McMark. Returns: where the signpost under @pixel points, or MC_NOWHERE. */
McPoint mc_signpost_find (const GArray *marks, const McCamera *camera, McVector pixel);
