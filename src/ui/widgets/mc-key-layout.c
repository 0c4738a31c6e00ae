#include "mc-key-layout.h"

/* The US layout, by the key codes that X and Wayland share. */
#define KEYCODE_OF_1 10
static const char us_keys[] = "1234567890    qwertyuiop    asdfghjkl     zxcvbnm,";

static gboolean
is_layout_latin (GdkEvent *key)
{
  g_autofree GdkKeymapKey *places = NULL;
  int n_places = 0;

  gdk_display_map_keyval (gdk_event_get_display (key), GDK_KEY_a, &places, &n_places);
  for (int i = 0; i < n_places; i++)
    if (places[i].group == (int) gdk_key_event_get_layout (key))
      return TRUE;
  return FALSE;
}

/* The key's letter in any Latin layout that the user also has. Returns: 0 if there is none. */
static guint
letter_in_any_layout (GdkEvent *key)
{
  g_autofree GdkKeymapKey *places = NULL;
  g_autofree guint *keyvals = NULL;
  int n_places = 0;

  gdk_display_map_keycode (gdk_event_get_display (key), gdk_key_event_get_keycode (key), &places,
                           &keyvals, &n_places);
  for (int i = 0; i < n_places; i++)
    if (places[i].level == 0 && keyvals[i] >= GDK_KEY_a && keyvals[i] <= GDK_KEY_z)
      return keyvals[i];
  return 0;
}

guint
mc_key_get_latin (GdkEvent *key)
{
  const guint typed = gdk_keyval_to_lower (gdk_key_event_get_keyval (key));
  const guint place = gdk_key_event_get_keycode (key) - KEYCODE_OF_1;
  const guint us_key = place < strlen (us_keys) ? (guint) us_keys[place] : ' ';

  /* The higher levels are typed with AltGr. */
  if (us_key == ' ' || gdk_key_event_get_level (key) > 1 || g_ascii_isdigit (MIN (typed, 0x7f)))
    return typed;
  if (g_ascii_isdigit (us_key))
    return us_key;
  if (is_layout_latin (key))
    return typed;

  const guint letter = letter_in_any_layout (key);
  return letter != 0 ? letter : us_key;
}

gboolean
mc_key_is_typed_into (GtkWidget *focus)
{
  return GTK_IS_TEXT (focus) || GTK_IS_TEXT_VIEW (focus);
}

static gboolean
includes (GtkShortcutTrigger *trigger, GtkShortcutTrigger *wanted)
{
  if (!GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    return gtk_shortcut_trigger_equal (trigger, wanted);

  GtkAlternativeTrigger *pair = GTK_ALTERNATIVE_TRIGGER (trigger);
  return includes (gtk_alternative_trigger_get_first (pair), wanted)
         || includes (gtk_alternative_trigger_get_second (pair), wanted);
}

/* One round of GTK's search for a shortcut. A key event cannot be altered and sent again. */
typedef struct
{
  GtkShortcutTrigger *trigger;
  GtkPropagationPhase phase;
  GtkWidget *focus; /* or NULL, for the shortcuts that work wherever the focus is */
} Search;

static gboolean
is_searched (gpointer controller, const Search *search)
{
  const char *name = gtk_event_controller_get_name (controller);

  /* A manager only lists other widgets' shortcuts again. */
  return GTK_IS_SHORTCUT_CONTROLLER (controller)
         && (name == NULL || !g_str_has_prefix (name, "gtk-shortcut-manager"))
         && gtk_event_controller_get_propagation_phase (controller) == search->phase
         && (gtk_shortcut_controller_get_scope (controller) == GTK_SHORTCUT_SCOPE_LOCAL)
                == (search->focus != NULL);
}

static gboolean
activate_in_list (GListModel *shortcuts, GtkWidget *owner, GtkShortcutTrigger *trigger)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (includes (gtk_shortcut_get_trigger (shortcut), trigger)
          && gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                           GTK_SHORTCUT_ACTION_EXCLUSIVE, owner,
                                           gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }
  return FALSE;
}

/* Children go first, as when an event bubbles. */
static gboolean
activate_under (GtkWidget *widget, const Search *search)
{
  if (!gtk_widget_get_mapped (widget) || !gtk_widget_is_sensitive (widget)
      || (search->focus != NULL && search->focus != widget
          && !gtk_widget_is_ancestor (search->focus, widget)))
    return FALSE;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (activate_under (child, search))
      return TRUE;

  g_autoptr (GtkWidget) owner = g_object_ref (widget); /* a shortcut may replace the page */
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (owner);
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (is_searched (controller, search)
          && activate_in_list (G_LIST_MODEL (controller), owner, search->trigger))
        return TRUE;
    }
  return FALSE;
}

static gboolean
on_key_pressed (GtkEventController *controller, guint keyval, guint keycode, GdkModifierType state)
{
  GtkWidget *window = gtk_event_controller_get_widget (controller);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));
  const guint latin = mc_key_get_latin (gtk_event_controller_get_current_event (controller));
  const GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();

  if (latin == gdk_keyval_to_lower (keyval)
      || (mc_key_is_typed_into (focus) && (modifiers & ~GDK_SHIFT_MASK) == 0))
    return GDK_EVENT_PROPAGATE;

  g_autoptr (GtkShortcutTrigger) trigger = modifiers == GDK_ALT_MASK
                                               ? gtk_mnemonic_trigger_new (latin)
                                               : gtk_keyval_trigger_new (latin, modifiers);
  return activate_under (window, &(Search){ trigger, GTK_PHASE_CAPTURE })
         || activate_under (window,
                            &(Search){ trigger, GTK_PHASE_BUBBLE, focus != NULL ? focus : window })
         || activate_under (window, &(Search){ trigger, GTK_PHASE_BUBBLE });
}

void
mc_key_layout_attach (GtkWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), NULL);
  gtk_widget_add_controller (GTK_WIDGET (window), keys);
}
