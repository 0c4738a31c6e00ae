#include "mc-board-keys.h"

/* In the widget's pixels. */
#define PAN_STEP 96

typedef struct
{
  McBoard *board;
  const McBoardCursor *cursor;
  McBoardPointer *pointer;
  gboolean has_ended_flight; /* the key at hand has, and so it must not click */
} Keys;

static gboolean
direction_of (guint keyval, McDirection *direction)
{
  static const guint keys[MC_N_DIRECTIONS][2] = {
    [MC_UP] = { GDK_KEY_Up, GDK_KEY_KP_Up },
    [MC_RIGHT] = { GDK_KEY_Right, GDK_KEY_KP_Right },
    [MC_DOWN] = { GDK_KEY_Down, GDK_KEY_KP_Down },
    [MC_LEFT] = { GDK_KEY_Left, GDK_KEY_KP_Left },
  };

  for (*direction = 0; *direction < MC_N_DIRECTIONS; (*direction)++)
    if (keyval == keys[*direction][0] || keyval == keys[*direction][1])
      return TRUE;
  return FALSE;
}

static void
step_cursor (Keys *self, McDirection direction)
{
  const McPoint next = mc_point_step (self->cursor->resting, direction);

  mc_board_set_cursor (self->board,
                       mc_board_cursor_can_go (self->cursor, next) ? next : self->cursor->resting);
}

static void
pan (Keys *self, McDirection direction)
{
  const McPoint way = mc_point_step ((McPoint){ 0, 0 }, direction);

  mc_board_pan (self->board, -PAN_STEP * way.x, -PAN_STEP * way.y);
  mc_board_pointer_follow_view (self->pointer);
}

/* With no cursor to be seen, the key only brings it out. */
static gboolean
click (Keys *self, McButton button, GdkModifierType state)
{
  if ((state & GDK_CONTROL_MASK) != 0)
    return GDK_EVENT_PROPAGATE;
  if (self->has_ended_flight)
    return GDK_EVENT_STOP;
  if (!mc_point_is_somewhere (self->cursor->at))
    mc_board_set_cursor (self->board, self->cursor->resting);
  else if (!mc_board_pointer_is_pressed (self->pointer))
    g_signal_emit_by_name (self->board, "clicked", self->cursor->at.x, self->cursor->at.y, button);
  else if (mc_board_pointer_is_carrying (self->pointer) && button == MC_BUTTON_PRIMARY)
    g_signal_emit_by_name (self->board, "stroke-turn");
  return GDK_EVENT_STOP;
}

static gboolean
run_command (Keys *self, guint keyval, GdkModifierType state)
{
  switch (keyval)
    {
    case GDK_KEY_space:
    case GDK_KEY_Return:
    case GDK_KEY_KP_Enter:
      return click (self, MC_BUTTON_PRIMARY, state);
    case GDK_KEY_Delete:
    case GDK_KEY_KP_Delete:
    case GDK_KEY_BackSpace:
      return click (self, MC_BUTTON_SECONDARY, state);
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_KP_Add:
      mc_board_zoom (self->board, MC_ZOOM_STEP);
      return GDK_EVENT_STOP;
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
      mc_board_zoom (self->board, 1 / MC_ZOOM_STEP);
      return GDK_EVENT_STOP;
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      mc_board_fit (self->board);
      return GDK_EVENT_STOP;
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

static gboolean
on_key_pressed (Keys *self, guint keyval, guint keycode, GdkModifierType state)
{
  McDirection direction;

  self->has_ended_flight = mc_board_end_flight (self->board);
  if (self->has_ended_flight && keyval == GDK_KEY_Escape)
    return GDK_EVENT_STOP;
  if ((state & (GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  if (keyval == GDK_KEY_Escape && mc_board_pointer_is_pressed (self->pointer))
    mc_board_pointer_cancel_press (self->pointer);
  else if (!direction_of (keyval, &direction))
    return run_command (self, keyval, state);
  else if ((state & GDK_CONTROL_MASK) != 0)
    pan (self, direction);
  else
    step_cursor (self, direction);
  return GDK_EVENT_STOP;
}

GtkEventController *
mc_board_keys_new (const McBoardCursor *cursor, McBoardPointer *pointer)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  Keys *self = g_memdup2 (&(Keys){ cursor->board, cursor, pointer }, sizeof *self);

  g_object_set_data_full (G_OBJECT (keys), "mc-board-keys", self, g_free);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  return keys;
}
