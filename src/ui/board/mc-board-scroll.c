#include "mc-board-scroll.h"

/* In the widget's pixels. */
#define WHEEL_STEP 64
#define TOUCHPAD_PIXELS_TO_A_STEP 40

/* Scrolling without such a pause is one roll of the wheel. */
#define ROLL_MILLISECONDS 200

struct _McBoardScroll
{
  McBoard *board;
  McBoardPointer *pointer;

  guint32 roll_time; /* of the last scrolling in a stroke that carries */
  double pinch_scale;
  McVector pinch_middle;
};

static void
roll (McBoardScroll *self, guint32 time)
{
  if (time - self->roll_time >= ROLL_MILLISECONDS)
    g_signal_emit_by_name (self->board, "stroke-turn");
  self->roll_time = time;
}

static gboolean
on_scroll (McBoardScroll *self, double dx, double dy, GtkEventController *controller)
{
  const GdkModifierType state = gtk_event_controller_get_current_event_state (controller);
  const gboolean is_wheel =
      gtk_event_controller_scroll_get_unit (GTK_EVENT_CONTROLLER_SCROLL (controller))
      == GDK_SCROLL_UNIT_WHEEL;
  const double step = is_wheel ? -WHEEL_STEP : -1;
  const McVector at = mc_board_pointer_get_position (self->pointer);

  if ((state & GDK_CONTROL_MASK) != 0)
    mc_board_zoom_at (self->board,
                      pow (MC_ZOOM_STEP, -dy / (is_wheel ? 1 : TOUCHPAD_PIXELS_TO_A_STEP)), at.x,
                      at.y);
  else if (mc_board_pointer_is_carrying (self->pointer))
    roll (self, gtk_event_controller_get_current_event_time (controller));
  else if ((state & GDK_SHIFT_MASK) != 0)
    mc_board_pan (self->board, step * dy, step * dx);
  else
    mc_board_pan (self->board, step * dx, step * dy);
  mc_board_pointer_follow_view (self->pointer);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (McBoardScroll *self, GdkEventSequence *sequence, GtkGesture *pinch)
{
  mc_board_pointer_cancel_press (self->pointer);
  self->pinch_scale = 1;
  gtk_gesture_get_bounding_box_center (pinch, &self->pinch_middle.x, &self->pinch_middle.y);
}

static void
on_pinch (McBoardScroll *self, double scale, GtkGesture *pinch)
{
  McVector middle = self->pinch_middle;

  gtk_gesture_get_bounding_box_center (pinch, &middle.x, &middle.y);
  mc_board_pan (self->board, middle.x - self->pinch_middle.x, middle.y - self->pinch_middle.y);
  mc_board_zoom_at (self->board, scale / self->pinch_scale, middle.x, middle.y);
  self->pinch_scale = scale;
  self->pinch_middle = middle;
}

McBoardScroll *
mc_board_scroll_new (McBoard *board, McBoardPointer *pointer)
{
  McBoardScroll *self = g_memdup2 (&(McBoardScroll){ board, pointer }, sizeof *self);
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  gtk_widget_add_controller (GTK_WIDGET (board), scroll);
  gtk_widget_add_controller (GTK_WIDGET (board), GTK_EVENT_CONTROLLER (pinch));
  return self;
}
