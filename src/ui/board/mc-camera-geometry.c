/* Between cells and pixels, for a camera as it stands. */
#include "mc-camera.h"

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
  return CLAMP (corner, start + room - margin - length, start + margin);
}

McVector
mc_camera_limit_focus (const McCamera *self, McVector focus, double size)
{
  const cairo_rectangle_int_t *clear = &self->viewport.clear;
  const McVector anchor = self->anchor;
  const int margin = (int) (MC_CAMERA_MARGIN * self->viewport.scale);

  if (self->endless)
    return (McVector){ CLAMP (focus.x, -MC_CAMERA_RANGE, MC_CAMERA_RANGE),
                       CLAMP (focus.y, -MC_CAMERA_RANGE, MC_CAMERA_RANGE) };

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
  const McVector focus = mc_camera_limit_focus (self, self->focus, size);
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

McVector
mc_camera_get_place (const McCamera *self, McVector pixel)
{
  const int size = mc_camera_get_size (self);
  const McVector focus = mc_camera_limit_focus (self, self->focus, size);

  return (McVector){ focus.x + (pixel.x - self->anchor.x) / size,
                     focus.y + (pixel.y - self->anchor.y) / size };
}

McVector
mc_camera_get_view (const McCamera *self)
{
  const double size = mc_camera_get_size (self);

  return (McVector){ self->viewport.clear.width / size, self->viewport.clear.height / size };
}
