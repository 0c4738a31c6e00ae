/* Moves the view by wheel, touchpad and pinch. */
#include "mc-board-private.h"

/* In the widget's pixels. */
#define WHEEL_STEP 64
#define TOUCHPAD_PIXELS_TO_A_STEP 40

McVector
mc_board_device_pixels (McBoard *self, McVector point)
{
  const double scale = self->camera.viewport.scale;

  return (McVector){ point.x * scale, point.y * scale };
}

void
mc_board_pan (McBoard *self, McVector by)
{
  mc_camera_drag (&self->camera, mc_board_device_pixels (self, by));
  mc_board_wake (self);
}

static void
zoom_at_pointer (McBoard *self, double factor)
{
  const gboolean is_inside =
      gtk_widget_contains (GTK_WIDGET (self), self->pointer.x, self->pointer.y);

  mc_camera_zoom (&self->camera, factor,
                  is_inside ? mc_board_device_pixels (self, self->pointer)
                            : mc_camera_get_middle (&self->camera));
  mc_board_wake (self);
}

static gboolean
on_scroll (McBoard *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  const GdkModifierType state =
      gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (controller));
  const gboolean is_wheel =
      gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL;
  const double step = is_wheel ? -WHEEL_STEP : -1;

  if ((state & GDK_CONTROL_MASK) != 0)
    zoom_at_pointer (self, pow (MC_ZOOM_STEP, -dy / (is_wheel ? 1 : TOUCHPAD_PIXELS_TO_A_STEP)));
  else if ((state & GDK_SHIFT_MASK) != 0)
    mc_board_pan (self, (McVector){ step * dy, step * dx });
  else
    mc_board_pan (self, (McVector){ step * dx, step * dy });
  mc_board_follow_pointer (self);
  return GDK_EVENT_STOP;
}

static void
on_pinch_begin (McBoard *self)
{
  mc_board_cancel_press (self);
  self->pinch = 1;
}

static void
on_pinch (McBoard *self, double scale, GtkGesture *gesture)
{
  gtk_gesture_get_bounding_box_center (gesture, &self->pointer.x, &self->pointer.y);
  zoom_at_pointer (self, scale / self->pinch);
  self->pinch = scale;
}

void
mc_board_add_scroll_controllers (McBoard *self)
{
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *pinch = gtk_gesture_zoom_new ();

  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (pinch));
}
