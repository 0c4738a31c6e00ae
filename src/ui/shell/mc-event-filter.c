#include "mc-event-filter.h"

#include "mc-key-layout.h"

#ifdef GDK_WINDOWING_X11
#include <X11/extensions/XInput2.h>
#include <gdk/x11/gdkx.h>
#endif

static guint held_keycode;        /* or 0 */
static gconstpointer first_focus; /* where that key went down; only compared */
static gboolean is_button_down;
static graphene_point_t pointer_position;
static graphene_size_t pointer_surface_size;

static gboolean
moves_zooms_or_undoes (GdkEvent *key)
{
  switch (gdk_key_event_get_keyval (key))
    {
    case GDK_KEY_Home ... GDK_KEY_End: /* the arrows and page keys lie between */
    case GDK_KEY_KP_Home ... GDK_KEY_KP_End:
    case GDK_KEY_Tab:
    case GDK_KEY_ISO_Left_Tab:
    case GDK_KEY_plus:
    case GDK_KEY_equal:
    case GDK_KEY_minus:
    case GDK_KEY_KP_Add:
    case GDK_KEY_KP_Subtract:
      return TRUE;
    default:
      return (gdk_event_get_modifier_state (key) & GDK_CONTROL_MASK) != 0
             && (mc_key_get_latin (key) == GDK_KEY_z || mc_key_get_latin (key) == GDK_KEY_y);
    }
}

static gboolean
edits_text (GdkEvent *key, GtkWidget *focus)
{
  const guint keyval = gdk_key_event_get_keyval (key);

  return mc_key_is_typed_into (focus) && keyval != GDK_KEY_Escape
         && (keyval < GDK_KEY_F1 || keyval > GDK_KEY_F35);
}

static gboolean
is_unwanted_repeat (GdkEvent *key, GtkWidget *native)
{
  GtkRoot *root = gtk_widget_get_root (native);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (gdk_key_event_get_keycode (key) == held_keycode)
    return !moves_zooms_or_undoes (key) && !(focus == first_focus && edits_text (key, focus));
  held_keycode = gdk_key_event_get_keycode (key);
  first_focus = focus;
  return FALSE;
}

/* After a layout GDK asks where the pointer is now, and sends that as a motion without a time,
 * ahead of the events that still wait. Ahead of a release it would call the click off, and ahead
 * of a press it would give the click to another widget. */
static gboolean
is_early_motion (GdkEvent *event)
{
  GdkSurface *surface = gdk_event_get_surface (event);
  const graphene_size_t size = { (float) gdk_surface_get_width (surface),
                                 (float) gdk_surface_get_height (surface) };
  double x = 0, y = 0;

  gdk_event_get_position (event, &x, &y);

  const graphene_point_t position = { (float) x, (float) y };
  /* A window that is resized may also have moved under the pointer. */
  if (gdk_event_get_event_type (event) == GDK_MOTION_NOTIFY
      && gdk_event_get_time (event) == GDK_CURRENT_TIME
      && (is_button_down || graphene_size_equal (&size, &pointer_surface_size)))
    return is_button_down || !graphene_point_near (&position, &pointer_position, 1);
  pointer_position = position;
  pointer_surface_size = size;
  return FALSE;
}

static gboolean
is_unwanted (GdkEvent *event, GtkWidget *native)
{
  switch (gdk_event_get_event_type (event))
    {
    case GDK_KEY_PRESS:
      return is_unwanted_repeat (event, native);
    case GDK_KEY_RELEASE:
      if (gdk_key_event_get_keycode (event) == held_keycode)
        held_keycode = 0;
      return FALSE;
    case GDK_FOCUS_CHANGE: /* the release may go elsewhere */
      held_keycode = 0;
      return FALSE;
    case GDK_BUTTON_PRESS:
    case GDK_BUTTON_RELEASE:
      is_button_down = gdk_event_get_event_type (event) == GDK_BUTTON_PRESS;
      return FALSE;
    case GDK_ENTER_NOTIFY:
    case GDK_MOTION_NOTIFY:
      return is_early_motion (event);
    case GDK_GRAB_BROKEN:
      /* Follows a press on a menu that was closing. GTK ends the press for this and again for the
       * release, and then warns of "broken accounting". */
      return gdk_grab_broken_event_get_implicit (event);
    default:
      return FALSE;
    }
}

/* No controller sees an event early enough, and a hook cannot stop one. But it can block GTK's
 * handler, which then stays blocked until the surface's next wanted event. */
static gboolean
filter (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GObject *surface = g_value_get_object (&values[0]);
  GtkWidget *native = (GtkWidget *) gtk_native_get_for_surface (GDK_SURFACE (surface));

  if (native == NULL)
    return G_SOURCE_CONTINUE;

  const gboolean blocks = is_unwanted (g_value_peek_pointer (&values[1]), native);
  if (blocks != (g_object_get_data (surface, "mc-blocked") != NULL))
    {
      (blocks ? g_signal_handlers_block_matched : g_signal_handlers_unblock_matched) (
          surface, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA, hint->signal_id, 0, NULL, NULL, native);
      g_object_set_data (surface, "mc-blocked", GINT_TO_POINTER (blocks));
    }
  return G_SOURCE_CONTINUE;
}

#ifdef GDK_WINDOWING_X11
/* Unlike Wayland, X goes on repeating a key in the next window, and GDK drops the flag for it. */
static gboolean
note_repeat (GdkDisplay *display, const XEvent *event)
{
  const XIDeviceEvent *key = event->type == GenericEvent ? event->xcookie.data : NULL;

  if (key != NULL && key->evtype == XI_KeyPress && (key->flags & XIKeyRepeat) != 0)
    held_keycode = (guint) key->detail;
  return GDK_EVENT_PROPAGATE;
}
#endif

void
mc_event_filter_install (GdkDisplay *display)
{
  g_autoptr (GTypeClass) surface_class = g_type_class_ref (GDK_TYPE_SURFACE);

  g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, filter, NULL, NULL);
#ifdef GDK_WINDOWING_X11
  if (GDK_IS_X11_DISPLAY (display))
    g_signal_connect (display, "xevent", G_CALLBACK (note_repeat), NULL);
#endif
}
