/* The board's keys. None depends on the layout of letters and digits. */
#include "mc-board-private.h"

/* In the widget's pixels. */
#define PAN_STEP 96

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
step_cursor (McBoard *self, McDirection direction)
{
  const McPoint next = mc_point_step (self->resting_cursor, direction);

  mc_board_set_cursor (self, mc_board_has_cell (self, next) ? next : self->resting_cursor);
}

static void
pan (McBoard *self, McDirection direction)
{
  const McPoint way = mc_point_step ((McPoint){ 0, 0 }, direction);

  mc_board_pan (self, (McVector){ -PAN_STEP * way.x, -PAN_STEP * way.y });
  mc_board_follow_pointer (self);
}

/* With no cursor to be seen, the key only brings it out. */
static gboolean
click (McBoard *self, McButton button, GdkModifierType state)
{
  if ((state & GDK_CONTROL_MASK) != 0)
    return GDK_EVENT_PROPAGATE;
  if (!mc_point_is_somewhere (self->cursor))
    mc_board_set_cursor (self, self->resting_cursor);
  else if (self->press.kind == MC_PRESS_NONE)
    mc_board_emit (self, MC_BOARD_CLICKED, self->cursor, button);
  return GDK_EVENT_STOP;
}

static gboolean
run_command (McBoard *self, guint keyval, GdkModifierType state)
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
      mc_board_zoom (self, MC_ZOOM_STEP);
      return GDK_EVENT_STOP;
    case GDK_KEY_minus:
    case GDK_KEY_KP_Subtract:
      mc_board_zoom (self, 1 / MC_ZOOM_STEP);
      return GDK_EVENT_STOP;
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      mc_board_fit (self);
      return GDK_EVENT_STOP;
    default:
      return GDK_EVENT_PROPAGATE;
    }
}

static gboolean
on_key_pressed (McBoard *self, guint keyval, guint keycode, GdkModifierType state)
{
  McDirection direction;

  if ((state & (GDK_ALT_MASK | GDK_SUPER_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;
  if (keyval == GDK_KEY_Escape && self->press.kind != MC_PRESS_NONE)
    mc_board_cancel_press (self);
  else if (!direction_of (keyval, &direction))
    return run_command (self, keyval, state);
  else if ((state & GDK_CONTROL_MASK) != 0)
    pan (self, direction);
  else
    step_cursor (self, direction);
  return GDK_EVENT_STOP;
}

void
mc_board_add_key_controller (McBoard *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
