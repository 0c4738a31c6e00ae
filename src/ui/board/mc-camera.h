/* Which part of the cave the board shows, and how large. Pixels here are device pixels, and a cell
 * is always a whole number of them, so that it is sharp. */
#pragma once

#include "mc-frame.h"
#include "mc-scene.h"

typedef struct
{
  int width, height;
  double scale;                /* device pixels to one of the widget's */
  cairo_rectangle_int_t clear; /* the part that nothing floats over */
} McViewport;

/* In the widget's pixels. */
#define MC_CAMERA_MARGIN 8
#define MC_SMALLEST_ENDLESS_CELL 8

/* Starts as zeros. */
typedef struct
{
  McViewport viewport;
  McPoint extent; /* of the grid */
  gboolean endless;
  McPoint frame_from, frame_to; /* the scene's */
  gboolean fitted;              /* the size follows the viewport's */
  gboolean has_chosen_size;     /* by a zoom, since it was last fitted */
  gboolean framed;              /* size and place follow the viewport, so as to show `frame` */
  McFrame frame;

  /* The place `focus`, in cells, is shown at the pixel `anchor`. */
  McVector focus, anchor;
  double size;
  McVector goal_focus;
  double goal_size;
} McCamera;

void mc_camera_set_viewport (McCamera *self, McViewport viewport);
void mc_camera_set_scene (McCamera *self, const McScene *scene);

/* These set a goal for mc_camera_advance(). In a cave without edges, fitting shows the scene's
 * frame, or else centres on @home. */
void mc_camera_fit (McCamera *self, McPoint home);
void mc_camera_frame (McCamera *self, McFrame frame);
void mc_camera_zoom (McCamera *self, double factor, McVector pixel);
void mc_camera_centre (McCamera *self, McPoint at);
void mc_camera_reveal (McCamera *self, McPoint at);

/* Moves the picture at once. */
void mc_camera_drag (McCamera *self, McVector pixels);

/* Ends any movement, and puts the place @focus in the middle. */
void mc_camera_put (McCamera *self, McVector focus);

/* Follows the cave when every cell's coordinates change by @by. */
void mc_camera_shift (McCamera *self, McPoint by);

/* A zoom outwards pauses at @least_size. */
void mc_camera_advance (McCamera *self, double seconds, int least_size);
void mc_camera_arrive (McCamera *self);
gboolean mc_camera_is_moving (const McCamera *self);
gboolean mc_camera_is_zooming (const McCamera *self);

/* Of a cell: now, and when the zoom is over. */
int mc_camera_get_size (const McCamera *self);
int mc_camera_get_goal_size (const McCamera *self);

/* Of the clear area: its middle pixel, and its size in cells. */
McVector mc_camera_get_middle (const McCamera *self);
McVector mc_camera_get_view (const McCamera *self);

/* One of the widget's pixels, in cells. */
static inline double
mc_camera_get_pixel (const McCamera *self)
{
  return self->viewport.scale / mc_camera_get_size (self);
}

/* From the widget's pixels. */
static inline McVector
mc_camera_to_device (const McCamera *self, McVector point)
{
  return (McVector){ point.x * self->viewport.scale, point.y * self->viewport.scale };
}

/* The pixel at the top left of the cell @at, and the cell under @pixel. */
McPoint mc_camera_get_corner (const McCamera *self, McPoint at);
McPoint mc_camera_get_cell (const McCamera *self, McVector pixel);

/* The same for a place, which counts cells and their parts. */
McVector mc_camera_get_place (const McCamera *self, McVector pixel);

/* Returns: the nearest to @focus that keeps the grid in view, with cells of @size. */
McVector mc_camera_limit_focus (const McCamera *self, McVector focus, double size);

/* How far from the grid the view and the cursor may go in a cave without edges. */
#define MC_CAMERA_RANGE 20000

/* Returns: by how much a cell's coordinate changes with the origin, within MC_CAMERA_RANGE. */
static inline int
mc_origin_shift (gint64 old_origin, gint64 new_origin)
{
  gint64 shift = 0;

  if (__builtin_sub_overflow (old_origin, new_origin, &shift))
    return MC_CAMERA_RANGE;
  return (int) CLAMP (shift, -MC_CAMERA_RANGE, MC_CAMERA_RANGE);
}
