/* Turns the pointer and its presses into the cursor, clicks, strokes and drags of the view. */
#include "mc-board-private.h"
#include "mc-edge-badge.h"

static McPoint
cell_under_pointer (McBoard *self)
{
  return mc_camera_get_cell (&self->camera, mc_board_device_pixels (self, self->pointer));
}

static McPoint
stroke_cell (McBoard *self)
{
  const McGrid *grid = self->animator.grid;
  const McPoint at = cell_under_pointer (self);

  if (!mc_grid_contains (grid, self->press.first))
    return at;
  return (McPoint){ CLAMP (at.x, 0, grid->width - 1), CLAMP (at.y, 0, grid->height - 1) };
}

void
mc_board_follow_pointer (McBoard *self)
{
  McPress *press = &self->press;

  if (self->cursor_follows_pointer)
    mc_board_move_cursor (self, cell_under_pointer (self));
  if (press->kind == MC_PRESS_STROKE && press->has_moved
      && !mc_point_equal (stroke_cell (self), press->latest))
    {
      press->latest = stroke_cell (self);
      press->has_strayed = TRUE;
      mc_board_emit (self, MC_BOARD_STROKE_UPDATE, press->latest, press->button);
    }
}

static void
point_at (McBoard *self, double x, double y)
{
  if (!self->cursor_follows_pointer)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->pointer = (McVector){ x, y };
  self->cursor_follows_pointer = TRUE;
  mc_board_follow_pointer (self);
}

static guint32
event_time (gpointer controller)
{
  return gtk_event_controller_get_current_event_time (controller);
}

static void
on_motion (McBoard *self, double x, double y, GtkEventController *controller)
{
  const gboolean is_repeat =
      event_time (controller) == GDK_CURRENT_TIME || (x == self->pointer.x && y == self->pointer.y);

  /* GTK repeats the last motion after a layout, which must not take the cursor from the keys. */
  if (self->cursor_follows_pointer || !is_repeat)
    point_at (self, x, y);
}

/* The board may also have appeared under a resting pointer, which must not disturb the keys. */
static void
on_enter (McBoard *self, double x, double y)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  self->pointer = (McVector){ x, y };
  if (!mc_point_is_somewhere (self->cursor) && !gtk_window_get_focus_visible (window))
    point_at (self, x, y);
}

static void
on_leave (McBoard *self)
{
  if (!self->cursor_follows_pointer || self->press.kind != MC_PRESS_NONE)
    return;
  self->cursor_follows_pointer = FALSE;
  self->pointer = (McVector){ -1, -1 };
  mc_board_move_cursor (self, MC_NOWHERE);
}

static McPress
take_press (McBoard *self)
{
  const McPress press = self->press;

  self->press.kind = MC_PRESS_NONE;
  g_clear_handle_id (&self->long_press_source, g_source_remove);
  if (press.kind == MC_PRESS_PAN)
    gtk_widget_set_cursor (GTK_WIDGET (self), NULL);
  return press;
}

void
mc_board_cancel_press (McBoard *self)
{
  const McPress press = take_press (self);

  if (press.kind == MC_PRESS_STROKE)
    mc_board_emit (self, MC_BOARD_STROKE_CANCEL, press.latest, press.button);
}

static gboolean
follow_badge (McBoard *self)
{
  const McPoint goal = mc_edge_badge_find (self->overlay.marks, &self->camera,
                                           mc_board_device_pixels (self, self->pointer));

  if (mc_point_is_somewhere (goal))
    mc_board_glide_to (self, goal);
  return mc_point_is_somewhere (goal);
}

static void
on_drag_begin (McBoard *self, double x, double y, GtkGestureSingle *gesture)
{
  const guint number = gtk_gesture_single_get_current_button (gesture);
  const McButton button = number == GDK_BUTTON_SECONDARY ? MC_BUTTON_SECONDARY : MC_BUTTON_PRIMARY;

  if (number > GDK_BUTTON_SECONDARY)
    return;
  gtk_widget_grab_focus (GTK_WIDGET (self));
  point_at (self, x, y);
  if (number == GDK_BUTTON_PRIMARY && follow_badge (self))
    return;

  const McPoint at = cell_under_pointer (self);
  const gboolean can_click = number != GDK_BUTTON_MIDDLE && mc_board_has_cell (self, at);

  self->press =
      (McPress){ can_click ? MC_PRESS_STILL : MC_PRESS_PAN, button, at, at, event_time (gesture) };
  if (can_click && mc_board_emit (self, MC_BOARD_STROKE_BEGIN, at, button))
    self->press.kind = MC_PRESS_STROKE;
}

/* How far the hand may slip in a click, in the widget's pixels. A stroke must still reach the next
 * cell, however small, and where there is nothing to pan a drag would only lose the click. */
static double
get_slack (McBoard *self)
{
  const double cell = mc_board_get_cell_bounds (self, self->press.first).size.width;
  int threshold = 0;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-dnd-drag-threshold", &threshold,
                NULL);
  if (self->press.kind == MC_PRESS_STROKE)
    return MIN (cell / 2, 2 * threshold);
  if (self->camera.fitted && !self->camera.endless)
    return MAX (cell, 2 * threshold);
  return 2 * threshold;
}

static void
on_drag_update (McBoard *self, double dx, double dy, GtkGestureDrag *gesture)
{
  McPress *press = &self->press;
  McVector start;

  if (press->kind == MC_PRESS_NONE
      || !gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y))
    return;
  self->pointer = (McVector){ start.x + dx, start.y + dy };
  press->has_moved = press->has_moved || MAX (fabs (dx), fabs (dy)) >= get_slack (self);
  if (press->kind == MC_PRESS_STILL && press->has_moved)
    press->kind = MC_PRESS_PAN;
  if (press->kind == MC_PRESS_PAN)
    {
      if (gtk_widget_get_cursor (GTK_WIDGET (self)) == NULL)
        gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "grabbing");
      mc_board_pan (self, (McVector){ dx - press->panned.x, dy - press->panned.y });
      press->panned = (McVector){ dx, dy };
    }
  mc_board_follow_pointer (self);
}

static void
offer_long_press (McBoard *self)
{
  const McPress press = self->press;

  if ((press.kind == MC_PRESS_STILL || press.kind == MC_PRESS_STROKE)
      && press.button == MC_BUTTON_PRIMARY && !press.has_strayed
      && mc_board_emit (self, MC_BOARD_LONG_PRESSED, press.first, press.button))
    mc_board_cancel_press (self);
}

/* By the events' own times, which a busy machine does not stretch. */
static gboolean
was_held_long (McBoard *self, GtkGestureDrag *gesture)
{
  guint milliseconds = 0;

  g_object_get (gtk_widget_get_settings (GTK_WIDGET (self)), "gtk-long-press-time", &milliseconds,
                NULL);
  return event_time (gesture) != GDK_CURRENT_TIME
         && event_time (gesture) - self->press.time >= milliseconds;
}

static void
on_drag_end (McBoard *self, double dx, double dy, GtkGestureDrag *gesture)
{
  on_drag_update (self, dx, dy, gesture);
  if (was_held_long (self, gesture))
    offer_long_press (self);

  const McPress press = take_press (self);
  if (press.kind == MC_PRESS_STROKE)
    mc_board_emit (self, MC_BOARD_STROKE_END, press.latest, press.button);
  else if (press.kind == MC_PRESS_STILL)
    mc_board_emit (self, MC_BOARD_CLICKED, press.first, press.button);
}

static void
offer_held_touch (gpointer data)
{
  McBoard *self = data;

  self->long_press_source = 0;
  offer_long_press (self);
}

/* After a stall, the release of a short tap may still be on its way. It gets to go first. */
static void
on_touch_held (McBoard *self)
{
  gdk_display_sync (gtk_widget_get_display (GTK_WIDGET (self)));
  if (self->long_press_source == 0)
    self->long_press_source = g_idle_add_once (offer_held_touch, self);
}

static void
connect_to (McBoard *self, gpointer controller, const char *signal, GCallback handler)
{
  g_signal_connect_swapped (controller, signal, handler, self);
}

void
mc_board_add_pointer_controllers (McBoard *self)
{
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new (), *hold = gtk_gesture_long_press_new ();
  const gpointer controllers[] = { motion, drag, hold };

  self->pointer = (McVector){ -1, -1 };
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  /* A mouse may pause before it drags, so its long press counts only on release. */
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);
  connect_to (self, motion, "enter", G_CALLBACK (on_enter));
  connect_to (self, motion, "motion", G_CALLBACK (on_motion));
  connect_to (self, motion, "leave", G_CALLBACK (on_leave));
  connect_to (self, drag, "drag-begin", G_CALLBACK (on_drag_begin));
  connect_to (self, drag, "drag-update", G_CALLBACK (on_drag_update));
  connect_to (self, drag, "drag-end", G_CALLBACK (on_drag_end));
  connect_to (self, drag, "cancel", G_CALLBACK (mc_board_cancel_press));
  connect_to (self, hold, "pressed", G_CALLBACK (on_touch_held));
  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (GTK_WIDGET (self), controllers[i]);
}
