#include "mc-board-pointer.h"

#define OUTSIDE ((McVector){ -1, -1 })
#define WAVER 0.3        /* of a cell: how far the hand may stray beside what it carries */
#define LEAST_WAVER 4    /* the widget's pixels */
#define FITTED_SLIP 0.6  /* of a cell */
#define STROKE_SLIP 0.75 /* of a cell */
#define EDGE_ZONE 24     /* the widget's pixels */

typedef enum
{
  PRESS_NONE,
  PRESS_STILL, /* a click, unless it moves */
  PRESS_PAN,
  PRESS_STROKE,
} PressKind;

typedef struct
{
  PressKind kind;
  McButton button;
  McPoint first, latest; /* cells */
  guint32 time;          /* of the event that began it, in milliseconds */
  gboolean has_moved;    /* by more than a slip of the hand */
  gboolean has_strayed;  /* from the first cell */
  gboolean keeps_column; /* rather than its row */
  McVector panned;       /* in the widget's pixels */
} Press;

struct _McBoardPointer
{
  GtkWidget *board;
  McBoardCursor *cursor;
  const McCamera *camera;
  const McEdgeBadgeSet *badges;
  gboolean carries;

  McVector position;
  Press press;
  McPoint put_down; /* where a carrying stroke ended, while the hand stays near */
  guint long_press_source;
};

static gboolean
emit (McBoardPointer *self, const char *signal, McPoint at, McButton button)
{
  gboolean answer = FALSE;

  g_signal_emit_by_name (self->board, signal, at.x, at.y, button, &answer);
  return answer;
}

static gboolean
is_within (double position, double start, double length, double margin)
{
  return position >= start - margin && position < start + length + margin;
}

/* The hand may have wavered beside what it put down, and then means that cell by its next click. */
static McPoint
cell_under_pointer (McBoardPointer *self)
{
  const graphene_rect_t cell = mc_board_get_cell_bounds (MC_BOARD (self->board), self->put_down);
  const double side = cell.size.width;

  if (!is_within (self->position.x, cell.origin.x, side, WAVER * side)
      || !is_within (self->position.y, cell.origin.y, side, WAVER * side))
    self->put_down = MC_NOWHERE;
  return mc_point_is_somewhere (self->put_down)
             ? self->put_down
             : mc_camera_get_cell (self->camera,
                                   mc_camera_to_device (self->camera, self->position));
}

static McPoint
stroke_cell (McBoardPointer *self)
{
  const Press *press = &self->press;
  const McPoint extent = self->camera->extent;
  const graphene_rect_t last = mc_board_get_cell_bounds (MC_BOARD (self->board), press->latest);
  const double side = last.size.width;
  const double waver = MAX (WAVER * side, LEAST_WAVER);
  McPoint at = cell_under_pointer (self);

  if (self->carries && press->has_strayed && press->keeps_column)
    at.x = is_within (self->position.x, last.origin.x, side, waver) ? press->latest.x : at.x;
  else if (self->carries && press->has_strayed)
    at.y = is_within (self->position.y, last.origin.y, side, waver) ? press->latest.y : at.y;
  if (!is_within (press->first.x, 0, extent.x, 0) || !is_within (press->first.y, 0, extent.y, 0))
    return at;
  return (McPoint){ CLAMP (at.x, 0, extent.x - 1), CLAMP (at.y, 0, extent.y - 1) };
}

static gboolean
is_at_edge (McBoardPointer *self)
{
  const cairo_rectangle_int_t *clear = &self->camera->viewport.clear;
  const McVector pixel = mc_camera_to_device (self->camera, self->position);
  const double zone = EDGE_ZONE * self->camera->viewport.scale;

  return !is_within (pixel.x, clear->x, clear->width, -zone)
         || !is_within (pixel.y, clear->y, clear->height, -zone);
}

/* Returns: where the pin under a pointer without a press points, or MC_NOWHERE. */
static McPoint
find_badge (McBoardPointer *self)
{
  if (self->press.kind != PRESS_NONE || !self->cursor->follows_pointer)
    return MC_NOWHERE;
  return mc_edge_badges_find (self->badges, mc_camera_to_device (self->camera, self->position));
}

void
mc_board_pointer_follow_view (McBoardPointer *self)
{
  Press *press = &self->press;
  const gboolean is_stroke = press->kind == PRESS_STROKE && press->has_moved;
  const McPoint at = is_stroke ? stroke_cell (self) : press->latest;
  const gboolean is_on_badge = mc_point_is_somewhere (find_badge (self));

  mc_board_cursor_lend_shape (self->cursor, press->kind == PRESS_PAN ? "grabbing"
                                            : is_on_badge            ? "pointer"
                                                                     : NULL);
  if (is_on_badge)
    mc_board_cursor_move (self->cursor, MC_NOWHERE, TRUE);
  else if (self->cursor->follows_pointer)
    mc_board_cursor_move (self->cursor, is_stroke && self->carries ? at : cell_under_pointer (self),
                          TRUE);
  if (mc_point_equal (at, press->latest))
    return;
  press->keeps_column = ABS (at.y - press->latest.y) > ABS (at.x - press->latest.x);
  press->latest = at;
  press->has_strayed = TRUE;
  emit (self, "stroke-update", at, press->button);
  if (self->carries && is_at_edge (self))
    mc_board_reveal (MC_BOARD (self->board), at);
}

static void
point_at (McBoardPointer *self, double x, double y)
{
  self->position = (McVector){ x, y };
  if (!self->cursor->follows_pointer)
    mc_board_cursor_move (self->cursor, self->cursor->at, TRUE);
  mc_board_pointer_follow_view (self);
}

static guint32
event_time (gpointer controller)
{
  return gtk_event_controller_get_current_event_time (controller);
}

static void
on_motion (McBoardPointer *self, double x, double y, GtkEventController *controller)
{
  const gboolean is_repeat = event_time (controller) == GDK_CURRENT_TIME
                             || (x == self->position.x && y == self->position.y);

  /* GTK repeats the last motion after a layout, which must not take the cursor from the keys. */
  if (self->cursor->follows_pointer || !is_repeat)
    point_at (self, x, y);
}

/* The board may also have appeared under a resting pointer, which must not disturb the keys. */
static void
on_enter (McBoardPointer *self, double x, double y)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (self->board));

  self->position = (McVector){ x, y };
  if (!mc_point_is_somewhere (self->cursor->at) && !gtk_window_get_focus_visible (window))
    point_at (self, x, y);
}

static void
on_leave (McBoardPointer *self)
{
  if (!self->cursor->follows_pointer || self->press.kind != PRESS_NONE)
    return;
  self->position = OUTSIDE;
  mc_board_cursor_move (self->cursor, MC_NOWHERE, FALSE);
}

static Press
take_press (McBoardPointer *self)
{
  const Press press = self->press;

  self->press.kind = PRESS_NONE;
  g_clear_handle_id (&self->long_press_source, g_source_remove);
  if (press.kind == PRESS_PAN)
    mc_board_cursor_lend_shape (self->cursor, NULL);
  return press;
}

void
mc_board_pointer_cancel_press (McBoardPointer *self)
{
  const Press press = take_press (self);

  if (press.kind == PRESS_STROKE)
    g_signal_emit_by_name (self->board, "stroke-cancel");
}

static gboolean
follow_badge (McBoardPointer *self)
{
  const McPoint goal = find_badge (self);

  if (mc_point_is_somewhere (goal))
    mc_board_frame_with_lamp (MC_BOARD (self->board), goal);
  return mc_point_is_somewhere (goal);
}

static void
on_drag_begin (McBoardPointer *self, double x, double y, GtkGestureSingle *gesture)
{
  const guint number = gtk_gesture_single_get_current_button (gesture);
  const McButton button = number == GDK_BUTTON_SECONDARY ? MC_BUTTON_SECONDARY : MC_BUTTON_PRIMARY;

  if (number > GDK_BUTTON_SECONDARY)
    return;
  gtk_widget_grab_focus (self->board);
  point_at (self, x, y);
  if (mc_board_end_flight (MC_BOARD (self->board))
      || (number == GDK_BUTTON_PRIMARY && follow_badge (self)))
    return;

  const McPoint at = cell_under_pointer (self);
  const gboolean can_click = number != GDK_BUTTON_MIDDLE
                             && mc_board_cursor_can_go (self->cursor, at)
                             && !mc_point_is_somewhere (find_badge (self));

  self->press =
      (Press){ can_click ? PRESS_STILL : PRESS_PAN, button, at, at, event_time (gesture) };
  if (can_click && emit (self, "stroke-begin", at, button))
    self->press.kind = PRESS_STROKE;
}

/* How far the hand may slip in a click, in the widget's pixels. A stroke must still reach the next
 * cell, however small, and where there is nothing to pan a drag would only lose the click. */
static double
get_slack (McBoardPointer *self)
{
  const double cell =
      mc_board_get_cell_bounds (MC_BOARD (self->board), self->press.first).size.width;
  int threshold = 0;

  g_object_get (gtk_widget_get_settings (self->board), "gtk-dnd-drag-threshold", &threshold, NULL);
  if (self->press.kind == PRESS_STROKE)
    return MIN (STROKE_SLIP * cell, 2 * threshold);
  if (self->camera->fitted && !self->camera->endless)
    return MAX (FITTED_SLIP * cell, 2 * threshold);
  return 2 * threshold;
}

static void
on_drag_update (McBoardPointer *self, double dx, double dy, GtkGestureDrag *gesture)
{
  Press *press = &self->press;
  McVector start;

  if (press->kind == PRESS_NONE || !gtk_gesture_drag_get_start_point (gesture, &start.x, &start.y))
    return;
  self->position = (McVector){ start.x + dx, start.y + dy };
  press->has_moved = press->has_moved || MAX (fabs (dx), fabs (dy)) >= get_slack (self);
  if (press->kind == PRESS_STILL && press->has_moved)
    press->kind = emit (self, "drag-begin", press->first, press->button) ? PRESS_STROKE : PRESS_PAN;
  if (press->kind == PRESS_PAN)
    {
      mc_board_pan (MC_BOARD (self->board), dx - press->panned.x, dy - press->panned.y);
      press->panned = (McVector){ dx, dy };
    }
  mc_board_pointer_follow_view (self);
}

static void
offer_long_press (McBoardPointer *self)
{
  const Press press = self->press;

  if ((press.kind == PRESS_STILL || press.kind == PRESS_STROKE) && press.button == MC_BUTTON_PRIMARY
      && !press.has_strayed && emit (self, "long-pressed", press.first, press.button))
    mc_board_pointer_cancel_press (self);
}

/* By the events' own times, which a busy machine does not stretch. */
static gboolean
was_held_long (McBoardPointer *self, GtkGestureDrag *gesture)
{
  guint milliseconds = 0;

  g_object_get (gtk_widget_get_settings (self->board), "gtk-long-press-time", &milliseconds, NULL);
  return event_time (gesture) != GDK_CURRENT_TIME
         && event_time (gesture) - self->press.time >= milliseconds;
}

static void
on_drag_end (McBoardPointer *self, double dx, double dy, GtkGestureDrag *gesture)
{
  on_drag_update (self, dx, dy, gesture);
  if (was_held_long (self, gesture))
    offer_long_press (self);

  const Press press = take_press (self);
  self->put_down =
      self->carries && press.kind == PRESS_STROKE && press.has_strayed ? press.latest : MC_NOWHERE;
  if (press.kind == PRESS_STROKE)
    emit (self, "stroke-end", press.latest, press.button);
  else if (press.kind == PRESS_STILL)
    emit (self, "clicked", press.first, press.button);
}

static void
offer_held_touch (gpointer data)
{
  McBoardPointer *self = data;

  self->long_press_source = 0;
  offer_long_press (self);
}

/* After a stall, the release of a short tap may still be on its way. It gets to go first. */
static void
on_touch_held (McBoardPointer *self)
{
  gdk_display_sync (gtk_widget_get_display (self->board));
  if (self->long_press_source == 0)
    self->long_press_source = g_idle_add_once (offer_held_touch, self);
}

void
mc_board_pointer_set_carries (McBoardPointer *self, gboolean carries)
{
  self->carries = carries;
}

McVector
mc_board_pointer_get_position (const McBoardPointer *self)
{
  return self->position;
}

gboolean
mc_board_pointer_is_pressed (const McBoardPointer *self)
{
  return self->press.kind != PRESS_NONE;
}

gboolean
mc_board_pointer_is_carrying (const McBoardPointer *self)
{
  return self->carries && self->press.kind == PRESS_STROKE;
}

McBoardPointer *
mc_board_pointer_new (McBoardCursor *cursor, const McEdgeBadgeSet *badges)
{
  McBoardPointer *self = g_new (McBoardPointer, 1);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new (), *hold = gtk_gesture_long_press_new ();
  const gpointer controllers[] = { motion, drag, hold };

  *self = (McBoardPointer){
    GTK_WIDGET (cursor->board), cursor, cursor->camera, badges, .position = OUTSIDE,
    .put_down = MC_NOWHERE
  };
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);
  /* A mouse may pause before it drags, so its long press counts only on release. */
  gtk_gesture_single_set_touch_only (GTK_GESTURE_SINGLE (hold), TRUE);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_enter), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (drag, "cancel", G_CALLBACK (mc_board_pointer_cancel_press), self);
  g_signal_connect_swapped (hold, "pressed", G_CALLBACK (on_touch_held), self);
  for (gsize i = 0; i < G_N_ELEMENTS (controllers); i++)
    gtk_widget_add_controller (self->board, controllers[i]);
  return self;
}

void
mc_board_pointer_free (McBoardPointer *self)
{
  g_clear_handle_id (&self->long_press_source, g_source_remove);
  g_free (self);
}
