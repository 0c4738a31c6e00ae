#include "mc-camera.h"

/* In the widget's pixels. */
#define LARGEST_FITTED_CELL 96
#define LARGEST_CELL 128
#define ENDLESS_CELL_RANGE 20, 48

#define ENDLESS_CELLS_IN_VIEW 32
/* A glide from farther away starts at this distance, in cells. */
#define LONGEST_GLIDE 48
/* The time in which a movement covers about two thirds of what is left. */
#define ZOOM_SECONDS 0.045
#define GLIDE_SECONDS 0.09
/* How fast a cell grows or shrinks at least, in the widget's pixels a second. */
#define SLOWEST_FRAMING 50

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
  const double width = viewport->clear.width / scale - 2 * MC_CAMERA_MARGIN;
  const double height = viewport->clear.height / scale - 2 * MC_CAMERA_MARGIN;

  if (self->endless)
    return floor (scale * clamp (MIN (width, height) / ENDLESS_CELLS_IN_VIEW, ENDLESS_CELL_RANGE));

  const double room = MIN (width / MAX (self->extent.x, 1), height / MAX (self->extent.y, 1));
  return MAX (floor (scale * MIN (room, LARGEST_FITTED_CELL)), 1);
}

static double
limit_size (const McCamera *self, double size)
{
  const double scale = scale_of (self);

  return clamp (size, self->endless ? MC_SMALLEST_ENDLESS_CELL * scale : fitted_size (self),
                LARGEST_CELL * scale);
}

/* Describes the same view from another pixel, and ends any glide. */
static void
move_anchor (McCamera *self, McVector pixel)
{
  self->focus = self->goal_focus = mc_camera_get_place (self, pixel);
  self->anchor = pixel;
}

static void
aim_at_frame (McCamera *self)
{
  const cairo_rectangle_int_t *clear = &self->viewport.clear;
  const double scale = scale_of (self);
  const McVector room = { clear->width / scale - 2 * MC_CAMERA_MARGIN,
                          clear->height / scale - 2 * MC_CAMERA_MARGIN };

  self->goal_size = floor (scale * mc_frame_get_size (&self->frame, room));
  self->goal_focus = mc_frame_get_focus (
      &self->frame, (McVector){ clear->width / self->goal_size, clear->height / self->goal_size });
}

static void
refit (McCamera *self)
{
  if (self->framed)
    {
      aim_at_frame (self);
      mc_camera_arrive (self);
      return;
    }
  self->goal_size = self->fitted ? fitted_size (self) : limit_size (self, self->goal_size);
  self->size = self->goal_size;
}

/* What floats over a cave without edges comes and goes with its rooms, and must not jolt it. */
static void
change_clear_area (McCamera *self, cairo_rectangle_int_t clear)
{
  const McVector way = { self->goal_focus.x - self->focus.x, self->goal_focus.y - self->focus.y };

  self->viewport.clear = clear;
  move_anchor (self, mc_camera_get_middle (self));
  self->goal_focus = (McVector){ self->focus.x + way.x, self->focus.y + way.y };
  if (self->framed)
    aim_at_frame (self);
}

void
mc_camera_set_viewport (McCamera *self, McViewport viewport)
{
  const McVector old_middle = mc_camera_get_middle (self);
  const gboolean is_as_large = viewport.width == self->viewport.width
                               && viewport.height == self->viewport.height
                               && viewport.scale == self->viewport.scale;

  if (is_as_large && memcmp (&viewport.clear, &self->viewport.clear, sizeof viewport.clear) == 0)
    return;
  if (is_as_large && self->endless)
    {
      change_clear_area (self, viewport.clear);
      return;
    }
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
  const gboolean stays =
      endless == self->endless && (endless || mc_point_equal (extent, self->extent));

  self->extent = extent;
  self->frame_from = scene->frame_from;
  self->frame_to = scene->frame_to;
  self->endless = endless;
  self->framed = self->framed && stays;
  if (!stays)
    refit (self);
}

static void
shorten_glide (McCamera *self)
{
  const McVector goal = self->goal_focus;
  const double distance = hypot (goal.x - self->focus.x, goal.y - self->focus.y);
  const double longest = MAX (LONGEST_GLIDE, self->viewport.width / MAX (self->size, 1));

  if (self->endless && distance > longest)
    self->focus = mc_vector_mix (goal, self->focus, longest / distance);
}

void
mc_camera_centre (McCamera *self, McPoint at)
{
  move_anchor (self, mc_camera_get_middle (self));
  self->framed = FALSE;
  self->goal_focus = (McVector){ at.x + 0.5, at.y + 0.5 };
  shorten_glide (self);
}

void
mc_camera_frame (McCamera *self, McFrame frame)
{
  move_anchor (self, mc_camera_get_middle (self));
  self->fitted = FALSE;
  self->framed = TRUE;
  self->frame = frame;
  aim_at_frame (self);
  shorten_glide (self);
}

void
mc_camera_fit (McCamera *self, McPoint home)
{
  const McPoint none = { 0, 0 };

  self->has_chosen_size = FALSE;
  if (self->endless
      && !(mc_point_equal (self->frame_from, none) && mc_point_equal (self->frame_to, none)))
    {
      mc_camera_frame (self, mc_frame_between (self->frame_from, self->frame_to, home));
      return;
    }
  self->fitted = TRUE;
  self->goal_size = fitted_size (self);
  mc_camera_centre (self,
                    self->endless ? home : (McPoint){ self->extent.x / 2, self->extent.y / 2 });
}

void
mc_camera_zoom (McCamera *self, double factor, McVector pixel)
{
  move_anchor (self, pixel);
  self->framed = FALSE;
  self->has_chosen_size = TRUE;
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
  McVector goal = mc_camera_limit_focus (self, self->goal_focus, size);

  if (clear->width <= 0 || (self->fitted && !self->endless))
    return;
  /* The cursor may go all over a frame that fits, and the view stands still. */
  if (self->framed && size > self->frame.smallest * scale_of (self)
      && mc_frame_contains (&self->frame, at))
    return;
  self->focus = mc_camera_limit_focus (self, self->focus, self->size);
  goal.x += shortfall (self->anchor.x + (at.x - goal.x) * size - clear->x, size, clear->width);
  goal.y += shortfall (self->anchor.y + (at.y - goal.y) * size - clear->y, size, clear->height);
  self->framed = self->framed && goal.x == self->goal_focus.x && goal.y == self->goal_focus.y;
  self->goal_focus = mc_camera_limit_focus (self, goal, size);
}

void
mc_camera_drag (McCamera *self, McVector pixels)
{
  const int size = mc_camera_get_size (self);

  move_anchor (self, self->anchor);
  self->framed = FALSE;
  self->focus.x -= pixels.x / size;
  self->focus.y -= pixels.y / size;
  self->goal_focus = self->focus;
}

void
mc_camera_put (McCamera *self, McVector focus)
{
  self->fitted = self->framed = FALSE;
  self->anchor = mc_camera_get_middle (self);
  self->focus = self->goal_focus = focus;
  self->size = self->goal_size = mc_camera_get_size (self);
}

void
mc_camera_shift (McCamera *self, McPoint by)
{
  self->focus = (McVector){ self->focus.x + by.x, self->focus.y + by.y };
  self->goal_focus = (McVector){ self->goal_focus.x + by.x, self->goal_focus.y + by.y };
  self->framed = self->framed && by.x == 0 && by.y == 0;
}

void
mc_camera_advance (McCamera *self, double seconds, int least_size)
{
  const double pause = MIN (self->size, least_size - 0.5); /* which still rounds to it */
  const double pace = self->framed ? GLIDE_SECONDS : ZOOM_SECONDS;
  const double left = self->goal_size - self->size;
  /* Its last few pixels would take long, and until then the tiles are scaled. */
  const double least = self->framed ? SLOWEST_FRAMING * scale_of (self) * seconds : 0;

  self->size +=
      copysign (MIN (MAX (fabs (left) * (1 - exp (-seconds / pace)), least), fabs (left)), left);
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
