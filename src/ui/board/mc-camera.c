#include "mc-camera.h"

/* In the widget's pixels. */
#define MARGIN 8
#define LARGEST_FITTED_CELL 96
#define LARGEST_CELL 128
#define SMALLEST_ENDLESS_CELL 14
#define ENDLESS_CELL_RANGE 20, 48

#define ENDLESS_CELLS_IN_VIEW 32
/* A glide from farther away starts at this distance, in cells. */
#define LONGEST_GLIDE 48
/* The time in which a movement covers about two thirds of what is left. */
#define ZOOM_SECONDS 0.045
#define GLIDE_SECONDS 0.09

static double
clamp (double value, double low, double high)
{
  return CLAMP (value, low, high);
}

/* A camera may be used before it has a viewport. */
static double
scale_of (const McCamera *self)
{
  return self->viewport.scale > 0 ? self->viewport.scale : 1;
}

static double
fitted_size (const McCamera *self)
{
  const McViewport *viewport = &self->viewport;
  const double scale = scale_of (self);
  const double width = viewport->clear.width / scale - 2 * MARGIN;
  const double height = viewport->clear.height / scale - 2 * MARGIN;

  if (self->endless)
    return floor (scale * clamp (MIN (width, height) / ENDLESS_CELLS_IN_VIEW, ENDLESS_CELL_RANGE));

  const double room = MIN (width / MAX (self->extent.x, 1), height / MAX (self->extent.y, 1));
  return MAX (floor (scale * MIN (room, LARGEST_FITTED_CELL)), 1);
}

static double
limit_size (const McCamera *self, double size)
{
  const double scale = scale_of (self);

  return clamp (size, self->endless ? SMALLEST_ENDLESS_CELL * scale : fitted_size (self),
                LARGEST_CELL * scale);
}

McVector
mc_camera_get_middle (const McCamera *self)
{
  const cairo_rectangle_int_t *clear = &self->viewport.clear;

  return (McVector){ clear->x + clear->width / 2.0, clear->y + clear->height / 2.0 };
}

/* Keeps a grid that fits in the middle, and one that does not from sliding out of view. */
static double
limit_corner (double corner, double length, int start, int room, int margin)
{
  if (length <= room - 2 * margin)
    return start + (room - length) / 2;
  return clamp (corner, start + room - margin - length, start + margin);
}

static McVector
limit_focus (const McCamera *self, McVector focus, double size)
{
  const cairo_rectangle_int_t *clear = &self->viewport.clear;
  const McVector anchor = self->anchor;
  const int margin = (int) (MARGIN * self->viewport.scale);

  if (self->endless)
    return (McVector){ clamp (focus.x, -MC_CAMERA_RANGE, MC_CAMERA_RANGE),
                       clamp (focus.y, -MC_CAMERA_RANGE, MC_CAMERA_RANGE) };

  size = MAX (round (size), 1);
  const double x = limit_corner (anchor.x - focus.x * size, self->extent.x * size, clear->x,
                                 clear->width, margin);
  const double y = limit_corner (anchor.y - focus.y * size, self->extent.y * size, clear->y,
                                 clear->height, margin);
  return (McVector){ (anchor.x - x) / size, (anchor.y - y) / size };
}

int
mc_camera_get_size (const McCamera *self)
{
  return (int) MAX (round (self->size), 1);
}

int
mc_camera_get_goal_size (const McCamera *self)
{
  return (int) MAX (round (self->goal_size), 1);
}

McPoint
mc_camera_get_corner (const McCamera *self, McPoint at)
{
  const int size = mc_camera_get_size (self);
  const McVector focus = limit_focus (self, self->focus, size);
  /* A centred grid often lies on half a pixel, where rounding errors would make it tremble. */
  const double nudge = 0.25;

  return (McPoint){ (int) floor (self->anchor.x - focus.x * size + nudge) + at.x * size,
                    (int) floor (self->anchor.y - focus.y * size + nudge) + at.y * size };
}

McPoint
mc_camera_get_cell (const McCamera *self, McVector pixel)
{
  const McPoint corner = mc_camera_get_corner (self, (McPoint){ 0, 0 });
  const int size = mc_camera_get_size (self);

  return (McPoint){ (int) floor ((pixel.x - corner.x) / size),
                    (int) floor ((pixel.y - corner.y) / size) };
}

/* Describes the same view from another pixel, and ends any glide. */
static void
move_anchor (McCamera *self, McVector pixel)
{
  const int size = mc_camera_get_size (self);
  const McVector focus = limit_focus (self, self->focus, size);

  self->focus = (McVector){ focus.x + (pixel.x - self->anchor.x) / size,
                            focus.y + (pixel.y - self->anchor.y) / size };
  self->goal_focus = self->focus;
  self->anchor = pixel;
}

static void
refit (McCamera *self)
{
  self->goal_size = self->fitted ? fitted_size (self) : limit_size (self, self->goal_size);
  self->size = self->goal_size;
}

static gboolean
viewports_are_equal (const McViewport *a, const McViewport *b)
{
  return a->width == b->width && a->height == b->height && a->scale == b->scale
         && memcmp (&a->clear, &b->clear, sizeof a->clear) == 0;
}

void
mc_camera_set_viewport (McCamera *self, McViewport viewport)
{
  const McVector old_middle = mc_camera_get_middle (self);

  if (viewports_are_equal (&viewport, &self->viewport))
    return;
  if (self->anchor.x != old_middle.x || self->anchor.y != old_middle.y)
    move_anchor (self, old_middle);
  self->goal_size *= viewport.scale / scale_of (self);
  self->viewport = viewport;
  self->anchor = mc_camera_get_middle (self);
  refit (self);
}

void
mc_camera_set_scene (McCamera *self, const McScene *scene)
{
  const McPoint extent = { scene->grid->width, scene->grid->height };
  const gboolean endless = scene->surround != NULL;

  if (mc_point_equal (extent, self->extent) && endless == self->endless)
    return;
  self->extent = extent;
  self->endless = endless;
  refit (self);
}

void
mc_camera_centre (McCamera *self, McPoint at)
{
  const McVector goal = { at.x + 0.5, at.y + 0.5 };

  move_anchor (self, mc_camera_get_middle (self));
  self->goal_focus = goal;

  const double distance = hypot (goal.x - self->focus.x, goal.y - self->focus.y);
  if (self->endless && distance > LONGEST_GLIDE)
    self->focus = mc_vector_mix (goal, self->focus, LONGEST_GLIDE / distance);
}

void
mc_camera_fit (McCamera *self, McPoint home)
{
  self->fitted = TRUE;
  self->goal_size = fitted_size (self);
  mc_camera_centre (self,
                    self->endless ? home : (McPoint){ self->extent.x / 2, self->extent.y / 2 });
}

void
mc_camera_zoom (McCamera *self, double factor, McVector pixel)
{
  move_anchor (self, pixel);
  self->goal_size = limit_size (self, self->goal_size * factor);
  self->fitted = !self->endless && self->goal_size <= fitted_size (self);
}

/* Returns: how many cells to move so that the one at @offset pixels lies well inside @room. */
static double
shortfall (double offset, double size, int room)
{
  const double border = clamp ((room - size) / 2, 0, 1.5 * size);

  return (offset - clamp (offset, border, MAX (room - border - size, border))) / size;
}

void
mc_camera_reveal (McCamera *self, McPoint at)
{
  const cairo_rectangle_int_t *clear = &self->viewport.clear;
  const double size = mc_camera_get_goal_size (self);
  McVector goal = limit_focus (self, self->goal_focus, size);

  if (clear->width <= 0 || (self->fitted && !self->endless))
    return;
  self->focus = limit_focus (self, self->focus, self->size);
  goal.x += shortfall (self->anchor.x + (at.x - goal.x) * size - clear->x, size, clear->width);
  goal.y += shortfall (self->anchor.y + (at.y - goal.y) * size - clear->y, size, clear->height);
  self->goal_focus = limit_focus (self, goal, size);
}

void
mc_camera_drag (McCamera *self, McVector pixels)
{
  const int size = mc_camera_get_size (self);

  move_anchor (self, self->anchor);
  self->focus.x -= pixels.x / size;
  self->focus.y -= pixels.y / size;
  self->goal_focus = self->focus;
}

int
mc_origin_shift (gint64 old_origin, gint64 new_origin)
{
  gint64 shift = 0;

  if (__builtin_sub_overflow (old_origin, new_origin, &shift))
    return MC_CAMERA_RANGE;
  return (int) CLAMP (shift, -MC_CAMERA_RANGE, MC_CAMERA_RANGE);
}

void
mc_camera_shift (McCamera *self, McPoint by)
{
  self->focus = (McVector){ self->focus.x + by.x, self->focus.y + by.y };
  self->goal_focus = (McVector){ self->goal_focus.x + by.x, self->goal_focus.y + by.y };
}

void
mc_camera_advance (McCamera *self, double seconds, int least_size)
{
  const double pause = MIN (self->size, least_size - 0.5); /* which still rounds to it */

  self->size += (self->goal_size - self->size) * (1 - exp (-seconds / ZOOM_SECONDS));
  if (fabs (self->goal_size - self->size) < 0.5)
    self->size = self->goal_size;
  self->size = MAX (self->size, pause);

  const McVector goal = self->goal_focus;
  self->focus = mc_vector_mix (self->focus, goal, 1 - exp (-seconds / GLIDE_SECONDS));
  if (hypot (goal.x - self->focus.x, goal.y - self->focus.y) * self->size < 1)
    self->focus = goal;
}

void
mc_camera_arrive (McCamera *self)
{
  self->size = self->goal_size;
  self->focus = self->goal_focus;
}

gboolean
mc_camera_is_zooming (const McCamera *self)
{
  return self->size != self->goal_size;
}

gboolean
mc_camera_is_moving (const McCamera *self)
{
  return mc_camera_is_zooming (self) || self->focus.x != self->goal_focus.x
         || self->focus.y != self->goal_focus.y;
}
