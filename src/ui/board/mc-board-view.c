/* The board's functions that move its view. */
#include "mc-board-private.h"
#include "mc-pixels.h"

/* In the widget's pixels. */
#define FRAMED_CELL_RANGE 12, 64

McPoint
mc_board_get_home (McBoard *self)
{
  const McGrid *grid = self->animator.grid;

  return mc_point_is_somewhere (grid->lamps[0]) ? grid->lamps[0]
                                                : (McPoint){ grid->width / 2, grid->height / 2 };
}

static McFrame
frame_of (McBoard *self, McPoint from, McPoint to)
{
  return (McFrame){ { MIN (from.x, to.x), MIN (from.y, to.y) },
                    { MAX (from.x, to.x), MAX (from.y, to.y) },
                    mc_board_get_home (self),
                    FRAMED_CELL_RANGE };
}

void
mc_board_aim_home (McBoard *self)
{
  const McScene *scene = &self->animator.scene;
  const McPoint none = { 0, 0 };

  if (scene->surround == NULL
      || (mc_point_equal (scene->frame_from, none) && mc_point_equal (scene->frame_to, none)))
    mc_camera_fit (&self->camera, mc_board_get_home (self));
  else
    mc_camera_frame (&self->camera, frame_of (self, scene->frame_from, scene->frame_to));
}

void
mc_board_frame (McBoard *self, McPoint from, McPoint to)
{
  g_return_if_fail (self->camera.endless);

  mc_camera_frame (&self->camera, frame_of (self, from, to));
  mc_board_clock_wake (&self->clock);
}

void
mc_board_fly (McBoard *self, const McPoint *way, int n_points)
{
  mc_board_fit (self);
}

void
mc_board_reveal (McBoard *self, McPoint at)
{
  if (mc_board_cursor_can_go (&self->cursor, at))
    mc_camera_reveal (&self->camera, at);
  mc_board_clock_wake (&self->clock);
}

void
mc_board_zoom (McBoard *self, double factor)
{
  mc_camera_zoom (&self->camera, factor, mc_camera_get_middle (&self->camera));
  mc_board_reveal (self, self->cursor.follows_pointer ? MC_NOWHERE : self->cursor.at);
}

void
mc_board_zoom_at (McBoard *self, double factor, double x, double y)
{
  mc_camera_zoom (&self->camera, factor,
                  gtk_widget_contains (GTK_WIDGET (self), x, y)
                      ? mc_camera_to_device (&self->camera, (McVector){ x, y })
                      : mc_camera_get_middle (&self->camera));
  mc_board_clock_wake (&self->clock);
}

void
mc_board_pan (McBoard *self, double dx, double dy)
{
  mc_camera_drag (&self->camera, mc_camera_to_device (&self->camera, (McVector){ dx, dy }));
  mc_board_clock_wake (&self->clock);
}

void
mc_board_fit (McBoard *self)
{
  if (self->animator.grid == NULL)
    return;
  mc_board_aim_home (self);
  mc_board_clock_wake (&self->clock);
}

void
mc_board_glide_to (McBoard *self, McPoint at)
{
  mc_camera_centre (&self->camera, at);
  mc_board_clock_wake (&self->clock);
}

graphene_rect_t
mc_board_get_cell_bounds (McBoard *self, McPoint at)
{
  const McPoint corner = mc_camera_get_corner (&self->camera, at);
  const float scale = (float) mc_widget_get_scale (GTK_WIDGET (self));
  const float size = (float) mc_camera_get_size (&self->camera) / scale;

  return GRAPHENE_RECT_INIT ((float) corner.x / scale, (float) corner.y / scale, size, size);
}
