#include "mc-preferences.h"

#include "mc-accessible-names.h"
#include "mc-app-stores.h"
#include "mc-dialogs.h"
#include "mc-language.h"
#include "mc-launch.h"
#include "mc-level-page.h"
#include "mc-picker.h"
#include "mc-records.h"
#include "mc-widget-utils.h"

#include <glib/gi18n.h>

#define MC_TYPE_PREFERENCES (mc_preferences_get_type ())
G_DECLARE_FINAL_TYPE (McPreferences, mc_preferences, MC, PREFERENCES, GtkBox)

/* The window's content, which is built anew when the language changes. */
struct _McPreferences
{
  GtkBox parent_instance;

  GtkDropDown *language;
  GtkSwitch *show_clock, *open_all;
  GStrv codes; /* of the choices after "System" */
};

G_DEFINE_FINAL_TYPE (McPreferences, mc_preferences, GTK_TYPE_BOX)

static void
fill (GtkWindow *dialog)
{
  McPreferences *self = g_object_new (MC_TYPE_PREFERENCES, NULL);

  gtk_window_set_title (dialog, _ ("Preferences"));
  gtk_window_set_focus (dialog, NULL);
  gtk_window_set_child (dialog, GTK_WIDGET (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->language));
}

gboolean
mc_preferences_rebuild (GtkWindow *dialog)
{
  const gboolean is_preferences = MC_IS_PREFERENCES (gtk_window_get_child (dialog));

  if (is_preferences)
    fill (dialog);
  return is_preferences;
}

static void
choose_language (McPreferences *self)
{
  const guint choice = gtk_drop_down_get_selected (self->language);

  mc_settings_set (mc_app_settings (), "language",
                   g_variant_new_string (choice == 0 ? "" : self->codes[choice - 1]));
}

static void
list_languages (McPreferences *self)
{
  g_autofree char *chosen =
      g_settings_get_string (mc_settings_values (mc_app_settings ()), "language");
  g_autoptr (GtkStringList) names =
      gtk_string_list_new ((const char *[]){ C_ ("language", "System"), NULL });
  guint selected = 0;

  self->codes = mc_language_list ();
  for (guint i = 0; self->codes[i] != NULL; i++)
    {
      gtk_string_list_take (names, mc_language_name (self->codes[i]));
      if (g_str_equal (self->codes[i], chosen))
        selected = i + 1;
    }
  g_object_set (self->language, "model", names, "selected", selected, NULL);
  g_signal_connect_swapped (self->language, "notify::selected", G_CALLBACK (choose_language), self);
}

static void
store_switch (GtkSwitch *control, GParamSpec *pspec, gpointer key)
{
  mc_settings_set (mc_app_settings (), key,
                   g_variant_new_boolean (gtk_switch_get_active (control)));
}

static void
bind_switch (GtkSwitch *control, const char *key)
{
  gtk_switch_set_active (control,
                         g_settings_get_boolean (mc_settings_values (mc_app_settings ()), key));
  g_signal_connect (control, "notify::active", G_CALLBACK (store_switch), (gpointer) key);
}

static void
warn_of_failed_reset (McWindow *window, const GError *error)
{
  /* Translators: %s is the reason, a sentence of its own. */
  g_autofree char *message =
      g_strdup_printf (_ ("Your progress could not be reset. %s"), error->message);

  mc_window_warn (window, message);
}

/* The attempts go only once the records have. */
static void
finish_reset (const GError *error, gpointer unused)
{
  McWindow *window = (McWindow *) gtk_application_get_active_window (
      GTK_APPLICATION (g_application_get_default ()));
  McPage *page = window != NULL ? mc_window_get_page (window) : NULL;
  g_autoptr (GError) failure = error != NULL ? g_error_copy (error) : NULL;

  if (failure == NULL)
    {
      if (MC_IS_LEVEL_PAGE (page))
        mc_game_abandon (mc_level_page_get_game (MC_LEVEL_PAGE (page)));
      mc_attempt_store_clear (mc_app_attempts ());
      mc_attempt_store_flush (mc_app_attempts (), window != NULL ? &failure : NULL);
      mc_settings_set (mc_app_settings (), "current-level", g_variant_new_string (""));
      mc_settings_set (mc_app_settings (), "interrupted-level", g_variant_new_string (""));
      if (MC_IS_LEVEL_PAGE (page) || MC_IS_PICKER (page))
        mc_launch_picker (window);
    }
  if (window != NULL && failure != NULL)
    warn_of_failed_reset (window, failure);
  else if (window != NULL)
    mc_window_tell (window, _ ("Your progress has been reset."));
}

static void
reset_progress (int answer, gpointer unused)
{
  if (answer != 0)
    mc_records_reset (mc_app_settings (), finish_reset, NULL);
}

static void
ask_to_reset (McPreferences *self)
{
  const McQuestion question = {
    _ ("Reset all progress?"),
    _ ("Every record and every unfinished attempt will be deleted for good. Your own levels and your worlds in the Endless Cave are kept."),
    .answers = { { _ ("_Cancel") }, { _ ("_Reset"), MC_ANSWER_DESTRUCTIVE } },
  };

  mc_dialog_ask (GTK_WIDGET (self), &question, reset_progress, NULL);
}

void
mc_preferences_show (McWindow *window)
{
  GtkWindow *dialog =
      g_object_new (GTK_TYPE_WINDOW, "titlebar", gtk_header_bar_new (), "resizable", FALSE,
                    "default-width", MIN (gtk_widget_get_width (GTK_WIDGET (window)), 460), NULL);

  mc_toplevel_set_up (dialog, GTK_WIDGET (window));
  fill (dialog);
  gtk_window_present (dialog);
}

static void
mc_preferences_finalize (GObject *object)
{
  g_strfreev (MC_PREFERENCES (object)->codes);
  G_OBJECT_CLASS (mc_preferences_parent_class)->finalize (object);
}

static void
mc_preferences_class_init (McPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_preferences_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               MC_RESOURCE ("shell/mc-preferences.ui"));
  gtk_widget_class_bind_template_child (widget_class, McPreferences, language);
  gtk_widget_class_bind_template_child (widget_class, McPreferences, show_clock);
  gtk_widget_class_bind_template_child (widget_class, McPreferences, open_all);
  gtk_widget_class_bind_template_callback (widget_class, ask_to_reset);
}

static void
mc_preferences_init (McPreferences *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  mc_widget_name_icon_buttons (GTK_WIDGET (self));
  list_languages (self);
  bind_switch (self->show_clock, "show-clock");
  bind_switch (self->open_all, "open-all-levels");
}
