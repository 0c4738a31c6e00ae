#include "mc-widgets.h"

#include "mc-announce.h"
#include "mc-key-layout.h"

#include <glib/gi18n.h>

void
mc_widget_set_class (GtkWidget *widget, const char *css_class, gboolean has)
{
  if (has)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

void
mc_widget_set_accessible_label (GtkWidget *widget, const char *label)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
}

/* Orca would also read the picture that labels the button, as "GtkImage". */
static void
name_button (GtkWidget *button, const char *name)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  mc_widget_set_accessible_label (button, name);
}

void
mc_widget_name_icon_buttons (GtkWidget *widget)
{
  const char *tooltip = gtk_widget_get_tooltip_text (widget);

  if (tooltip != NULL && GTK_IS_BUTTON (widget)
      && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL)
    name_button (widget, tooltip);
  /* GTK 4.8 would say "_Cancel Cancel". */
  if (GTK_IS_BUTTON (widget) && gtk_button_get_use_underline (GTK_BUTTON (widget)))
    gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL);
  if (tooltip != NULL && (GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget)))
    {
      mc_widget_set_accessible_label (widget, tooltip);
      name_button (gtk_widget_get_first_child (widget), tooltip); /* which gets the focus */
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    mc_widget_name_icon_buttons (child);
}

static gboolean
take_focus_from_menu (gpointer target)
{
  GtkRoot *root = gtk_widget_get_root (target);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_MENU_BUTTON) != NULL)
    gtk_widget_grab_focus (target);
  return G_SOURCE_REMOVE;
}

/* Not at once: newer GTK focuses the button after it has said that the menu is closed. */
static void
follow_closed_menu (GtkWidget *target)
{
  g_idle_add_full (G_PRIORITY_HIGH, take_focus_from_menu, g_object_ref (target), g_object_unref);
}

void
mc_menu_button_return_focus (GtkMenuButton *button, GtkWidget *target)
{
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed",
                           G_CALLBACK (follow_closed_menu), target, G_CONNECT_SWAPPED);
}

void
mc_widget_unparent_children (GtkWidget *widget)
{
  for (GtkWidget *child = NULL; (child = gtk_widget_get_first_child (widget)) != NULL;)
    gtk_widget_unparent (child);
}

/* For the settings of GTK 4.20 and later, which the headers that we build with may not know. */
static gboolean
has_setting (GtkWidget *widget, const char *name, const char *nick)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);
  GParamSpec *property = g_object_class_find_property (G_OBJECT_GET_CLASS (settings), name);
  int value = 0;

  if (property == NULL)
    return FALSE;
  g_object_get (settings, name, &value, NULL);
  return value == g_enum_get_value_by_nick (G_PARAM_SPEC_ENUM (property)->enum_class, nick)->value;
}

gboolean
mc_widget_animates (GtkWidget *widget)
{
  gboolean enabled = FALSE;

  g_object_get (gtk_widget_get_settings (widget), "gtk-enable-animations", &enabled, NULL);
  return enabled && !has_setting (widget, "gtk-interface-reduced-motion", "reduce");
}

void
mc_label_show_text (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
mc_label_show_difficulty (GtkLabel *label, McDifficulty difficulty)
{
  static const char *const dots[MC_N_DIFFICULTIES] = { "●", "●●", "●●●" };
  g_autofree char *text = g_strjoin (" ", dots[difficulty], mc_difficulty_label (difficulty), NULL);

  mc_label_show_text (label, text);
  gtk_widget_set_css_classes (
      GTK_WIDGET (label), (const char *[]){ "badge", mc_difficulty_to_string (difficulty), NULL });
  mc_widget_set_accessible_label (GTK_WIDGET (label), mc_difficulty_label (difficulty));
}

gboolean
mc_widget_wants_contrast (GtkWidget *widget)
{
  g_autofree char *theme = g_strdup (g_getenv ("GTK_THEME"));

  if (theme == NULL)
    g_object_get (gtk_widget_get_settings (widget), "gtk-theme-name", &theme, NULL);
  return (theme != NULL && strstr (theme, "HighContrast") != NULL)
         || has_setting (widget, "gtk-interface-contrast", "more");
}

void
mc_widget_watch_contrast (GtkWidget *widget, GCallback changed)
{
  GtkSettings *settings = gtk_widget_get_settings (widget);

  g_signal_connect_object (settings, "notify::gtk-theme-name", changed, widget, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "notify::gtk-interface-contrast", changed, widget,
                           G_CONNECT_SWAPPED);
}

static void
follow_contrast (GtkWidget *window)
{
  mc_widget_set_class (window, "high-contrast", mc_widget_wants_contrast (window));
}

void
mc_window_adopt (GtkWindow *window, GtkWidget *parent)
{
  GtkWidget *widget = GTK_WIDGET (window);

  mc_key_layout_attach (window);
  gtk_widget_add_css_class (widget, "mirrorcave");
  follow_contrast (widget);
  mc_widget_watch_contrast (widget, G_CALLBACK (follow_contrast));
  mc_announce_watch (window);
  if (parent == NULL)
    return;

  GtkEventController *keys = gtk_shortcut_controller_new ();
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (widget, keys);
  gtk_window_set_transient_for (window, GTK_WINDOW (gtk_widget_get_root (parent)));
  gtk_window_set_modal (window, TRUE);
  gtk_widget_add_css_class (widget, "secondary");
  gtk_window_set_destroy_with_parent (window, TRUE);
}

char *
mc_format_time (gint64 milliseconds)
{
  const int seconds = (int) CLAMP (milliseconds / 1000, 0, G_MAXINT);

  if (seconds < 3600)
    return g_strdup_printf ("%d:%02d", seconds / 60, seconds % 60);
  return g_strdup_printf ("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

char *
mc_format_moves (int moves)
{
  return g_strdup_printf (ngettext ("%d move", "%d moves", moves), moves);
}

char *
mc_format_mirrors (int mirrors)
{
  return g_strdup_printf (ngettext ("%d mirror", "%d mirrors", mirrors), mirrors);
}

char *
mc_format_record (const McRecord *record)
{
  g_autofree char *time = mc_format_time (record->milliseconds);
  g_autofree char *moves = mc_format_moves (record->moves);
  g_autofree char *mirrors = mc_format_mirrors (record->mirrors);

  return g_strjoin (" · ", time, moves, mirrors, NULL);
}
