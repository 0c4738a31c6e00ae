#include "mc-desktop-style.h"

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
