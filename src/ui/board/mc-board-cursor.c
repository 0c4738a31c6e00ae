#include "mc-board-cursor.h"

void
mc_board_cursor_init (McBoardCursor *self, McBoard *board, const McCamera *camera)
{
  *self = (McBoardCursor){ board, camera, MC_NOWHERE, MC_NOWHERE };
}

void
mc_board_cursor_clear (McBoardCursor *self)
{
  g_clear_object (&self->lent_shape);
  g_clear_object (&self->usual_shape);
}

void
mc_board_cursor_lend_shape (McBoardCursor *self, const char *name)
{
  GtkWidget *board = GTK_WIDGET (self->board);

  if (g_strcmp0 (name, self->lent_shape != NULL ? gdk_cursor_get_name (self->lent_shape) : NULL)
      == 0)
    return;
  /* The board's owner may have chosen another meanwhile. */
  if (self->lent_shape == NULL || gtk_widget_get_cursor (board) != self->lent_shape)
    g_set_object (&self->usual_shape, gtk_widget_get_cursor (board));
  g_clear_object (&self->lent_shape);
  self->lent_shape = name != NULL ? gdk_cursor_new_from_name (name, NULL) : NULL;
  gtk_widget_set_cursor (board, name != NULL ? self->lent_shape : self->usual_shape);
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
