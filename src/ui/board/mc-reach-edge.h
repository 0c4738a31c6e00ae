/* Marks where the beam's reach ends in a cave without edges: a dashed line, and a shade beyond it.
 * It lies over the tiles, so that it can move and fade without their being painted again. */
#pragma once

#include "mc-camera.h"

#include <gtk/gtk.h>

/* Starts as zeros. The rectangles count cells, and an empty one shows nothing. */
typedef struct
{
  cairo_rectangle_int_t present, former;
  double fading; /* from 1 down to 0: the former goes, and then the present comes */
} McReachEdge;

/* The cells' coordinates have changed by @shift with @scene. */
void mc_reach_edge_follow (McReachEdge *self, const McScene *scene, McPoint shift, gboolean fades);

/* The present edge waits while the view @is_busy, whose frames have no time to spare. */
void mc_reach_edge_advance (McReachEdge *self, double seconds, gboolean is_busy);

/* @snapshot counts device pixels. */
void mc_reach_edge_snapshot (const McReachEdge *self, GtkSnapshot *snapshot, const McCamera *camera,
                             const McPalette *palette);
