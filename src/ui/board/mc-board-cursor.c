#include "mc-board-cursor.h"

void
mc_board_cursor_init (McBoardCursor *self, McBoard *board, const McCamera *camera)
{
  *self = (McBoardCursor){ board, camera, MC_NOWHERE, MC_NOWHERE };
}

gboolean
mc_board_cursor_can_go (const McBoardCursor *self, McPoint at)
{
  const McPoint extent = self->camera->extent;

  if (self->camera->endless)
    return ABS (at.x) <= MC_CAMERA_RANGE && ABS (at.y) <= MC_CAMERA_RANGE;
  return at.x >= 0 && at.x < extent.x && at.y >= 0 && at.y < extent.y;
}

void
mc_board_cursor_move (McBoardCursor *self, McPoint at, gboolean by_pointer)
{
  if (!mc_board_cursor_can_go (self, at))
    at = MC_NOWHERE;
  if (by_pointer != self->follows_pointer || !mc_point_equal (at, self->at))
    gtk_widget_queue_draw (GTK_WIDGET (self->board));
  self->follows_pointer = by_pointer;
  if (mc_point_equal (at, self->at))
    return;
  self->at = at;
  if (mc_point_is_somewhere (at))
    self->resting = at;
  g_signal_emit_by_name (self->board, "cursor-moved");
}

void
mc_board_cursor_carry_over (McBoardCursor *self, gboolean is_fresh, McPoint shift, McPoint home)
{
  self->resting = (McPoint){ self->resting.x + shift.x, self->resting.y + shift.y };
  if (is_fresh || !mc_board_cursor_can_go (self, self->resting))
    {
      self->resting = home;
      if (self->follows_pointer)
        self->at = MC_NOWHERE;
    }
  if (mc_point_is_somewhere (self->at))
    self->at = self->resting;
}
