/* A rectangle of cells for the camera to show, and the view that does so. */
#pragma once

#include "mc-drawing-helpers.h"

typedef struct
{
  McPoint low, high;        /* both included */
  McPoint lamp;             /* stays well in view if it lies in a frame that cannot fit */
  double smallest, largest; /* cell, in the widget's pixels */
} McFrame;

/* From any two opposite corners, with the usual range of cells. */
McFrame mc_frame_between (McPoint from, McPoint to, McPoint lamp);

gboolean mc_frame_contains (const McFrame *self, McPoint at);

/* Returns: the size of a cell that fills @room, both in the widget's pixels. */
double mc_frame_get_size (const McFrame *self, McVector room);

/* Returns: the place, in cells, for the middle of a view that is @view cells large. */
McVector mc_frame_get_focus (const McFrame *self, McVector view);
