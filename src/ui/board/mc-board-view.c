/* The board's functions that move its view. */
#include "mc-board-private.h"
#include "mc-pixels.h"

/* In cells, round the lamp and the beacon that a pin points to. */
#define PIN_PADDING 2

McPoint
mc_board_get_home (McBoard *self)
{
  const McGrid *grid = self->animator.grid;

  return mc_point_is_somewhere (grid->lamps[0]) ? grid->lamps[0]
                                                : (McPoint){ grid->width / 2, grid->height / 2 };
}

void
mc_board_update_viewport (GtkWidget *widget)
{
  McBoard *self = MC_BOARD (widget);
  const McPixels pixels = mc_widget_get_pixels (widget);
  const double scale = pixels.scale;
  const int left = (int) round (scale * self->insets.left),
            top = (int) round (scale * self->insets.top);
  const int right = pixels.width - (int) round (scale * self->insets.right);
  const int bottom = pixels.height - (int) round (scale * self->insets.bottom);
  const cairo_rectangle_int_t clear = { left, top, MAX (right - left, 0), MAX (bottom - top, 0) };

  mc_camera_set_viewport (&self->camera, (McViewport){ pixels.width, pixels.height, scale, clear });
  gtk_widget_queue_draw (widget);
}

void
mc_board_set_insets (McBoard *self, GtkBorder insets)
{
  if (memcmp (&insets, &self->insets, sizeof insets) == 0)
    return;
  self->insets = insets;
  mc_board_update_viewport (GTK_WIDGET (self));
}

gboolean
mc_board_end_flight (McBoard *self)
{
  if (!mc_lamp_flight_cut_short (&self->flight))
    return FALSE;
  mc_board_clock_wake (&self->clock);
  return TRUE;
}

void
mc_board_fly (McBoard *self, const McPoint *way, int n_points)
{
  g_return_if_fail (self->camera.endless && n_points > 0);

  mc_lamp_flight_start (&self->flight, way, n_points);
  mc_board_cursor_carry_over (&self->cursor, TRUE, (McPoint){ 0, 0 }, mc_board_get_home (self));
  g_array_set_size (self->overlay.badges.placed, 0);
  mc_board_clock_wake_for_scene (&self->clock);
}

static void
show_frame (McBoard *self, McFrame frame)
{
  mc_board_end_flight (self);
  mc_camera_frame (&self->camera, frame);
  mc_board_clock_wake (&self->clock);
}

void
mc_board_frame (McBoard *self, McPoint from, McPoint to)
{
  g_return_if_fail (self->camera.endless);

  show_frame (self, mc_frame_between (from, to, mc_board_get_home (self)));
}

void
mc_board_frame_with_lamp (McBoard *self, McPoint at)
{
  const McPoint lamp = mc_board_get_home (self);
  McFrame frame = mc_frame_between (lamp, at, lamp);

  frame.low = (McPoint){ frame.low.x - PIN_PADDING, frame.low.y - PIN_PADDING };
  frame.high = (McPoint){ frame.high.x + PIN_PADDING, frame.high.y + PIN_PADDING };
  frame.smallest = MC_SMALLEST_ENDLESS_CELL;
  frame.largest = mc_camera_get_goal_size (&self->camera) / self->camera.viewport.scale;
  show_frame (self, frame);
}

void
mc_board_reveal (McBoard *self, McPoint at)
{
  if (mc_board_cursor_can_go (&self->cursor, at) && !mc_lamp_flight_is_under_way (&self->flight))
    mc_camera_reveal (&self->camera, at);
  mc_board_clock_wake (&self->clock);
}

void
mc_board_zoom (McBoard *self, double factor)
{
  mc_board_end_flight (self);
  mc_camera_zoom (&self->camera, factor, mc_camera_get_middle (&self->camera));
  mc_board_reveal (self, self->cursor.follows_pointer ? MC_NOWHERE : self->cursor.at);
}

void
mc_board_zoom_at (McBoard *self, double factor, double x, double y)
{
  mc_board_end_flight (self);
  mc_camera_zoom (&self->camera, factor,
                  gtk_widget_contains (GTK_WIDGET (self), x, y)
                      ? mc_camera_to_device (&self->camera, (McVector){ x, y })
                      : mc_camera_get_middle (&self->camera));
  mc_board_clock_wake (&self->clock);
}

void
mc_board_pan (McBoard *self, double dx, double dy)
{
  mc_board_end_flight (self);
  mc_camera_drag (&self->camera, mc_camera_to_device (&self->camera, (McVector){ dx, dy }));
  mc_board_clock_wake (&self->clock);
}

void
mc_board_fit (McBoard *self)
{
  if (self->animator.grid == NULL)
    return;
  mc_board_end_flight (self);
  mc_camera_fit (&self->camera, mc_board_get_home (self));
  mc_board_clock_wake (&self->clock);
}

void
mc_board_glide_to (McBoard *self, McPoint at)
{
  mc_board_end_flight (self);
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
