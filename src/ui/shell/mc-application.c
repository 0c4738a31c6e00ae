#include "mc-application.h"

#include "mc-app-stores.h"
#include "mc-environment.h"
#include "mc-language.h"
#include "mc-launch.h"
#include "mc-retranslate.h"
#include "mc-trial-news.h"
#include "mc-trouble.h"
#include "mc-widget-utils.h"
#include "mc-window-actions.h"
#include "mc-wrap-box.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _McApplication
{
  GtkApplication parent_instance;

  McAppStores stores;
  McTranslationTrial *trial; /* (nullable) */
  guint language_source;
  guint signal_sources[3];
};

G_DEFINE_FINAL_TYPE (McApplication, mc_application, GTK_TYPE_APPLICATION)

static McWindow *
find_window (McApplication *self)
{
  return (McWindow *) gtk_application_get_active_window (GTK_APPLICATION (self));
}

/* Once the window has gone, the terminal or the system's log is all that is left. */
static void
tell_troubles (void)
{
  GApplication *self = g_application_get_default ();
  McWindow *window = self != NULL ? find_window (MC_APPLICATION (self)) : NULL;

  for (char *message = NULL; (message = mc_trouble_take ()) != NULL; g_free (message))
    if (window != NULL)
      mc_window_warn (window, message);
    else
      (void) fprintf (stderr, "%s\n", message);
}

static void
use_chosen_language (McApplication *self)
{
  g_autofree char *code =
      g_settings_get_string (mc_settings_values (self->stores.settings), "language");

  mc_language_set (code);
}

/* GTK would go by the locale, which may be a language that the game does not speak. */
static void
follow_writing_direction (void)
{
  const PangoScript *scripts =
      pango_language_get_scripts (pango_language_from_string (mc_language_get ()), NULL);
  const gboolean is_rtl = scripts != NULL
                          && hb_script_get_horizontal_direction (
                                 g_unicode_script_to_iso15924 ((GUnicodeScript) scripts[0]))
                                 == HB_DIRECTION_RTL;

  gtk_widget_set_default_direction (is_rtl ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
}

static void
switch_language (gpointer data)
{
  McApplication *self = data;

  self->language_source = 0;
  use_chosen_language (self);
  follow_writing_direction ();
  mc_library_refresh (self->stores.library);
  if (find_window (self) != NULL)
    mc_retranslate (find_window (self));
}

/* Not at once: the change comes from inside a widget, or from the middle of a write. */
static void
queue_language_switch (McApplication *self)
{
  if (self->language_source == 0)
    self->language_source = g_idle_add_once (switch_language, self);
}

/* The trial's settings are a copy, so no saved preference changes. */
static void
choose_tried_language (McApplication *self)
{
  const char *code = self->trial != NULL ? mc_translation_trial_get_language (self->trial) : NULL;

  if (code != NULL)
    mc_settings_set (self->stores.settings, "language", g_variant_new_string (code));
}

static void
follow_trial (McApplication *self)
{
  if (find_window (self) == NULL)
    return;
  mc_trial_news_show (find_window (self), self->trial);
  if (mc_translation_trial_has_failed (self->trial))
    return;
  choose_tried_language (self);
  queue_language_switch (self);
}

static McWindow *
ensure_window (McApplication *self)
{
  if (find_window (self) != NULL)
    return find_window (self);

  McWindow *window = mc_window_new (GTK_APPLICATION (self), mc_launch_destination);
  mc_window_add_actions (window);
  if (self->trial != NULL)
    {
      mc_window_tell (window,
                      _ ("While you try a translation, progress and preferences are not kept."));
      mc_trial_news_show (window, self->trial);
    }
  return window;
}

static void
present (McApplication *self, McWindow *window)
{
  if (mc_window_get_page (window) == NULL)
    mc_launch_picker (window);
  mc_trouble_set_listener (tell_troubles);
  tell_troubles ();
  gtk_window_present (GTK_WINDOW (window));
}

static void
mc_application_activate (GApplication *application)
{
  present (MC_APPLICATION (application), ensure_window (MC_APPLICATION (application)));
}

/* `mirrorcave` has checked the arguments: [FILE] or edit [FILE]. */
static int
mc_application_command_line (GApplication *application, GApplicationCommandLine *command_line)
{
  g_auto (GStrv) arguments = g_application_command_line_get_arguments (command_line, NULL);
  const gboolean edits = g_strcmp0 (arguments[1], "edit") == 0;
  GStrv rest = arguments + 1 + edits;
  const char *name = rest[g_strcmp0 (*rest, "--") == 0];
  g_autoptr (GFile) file =
      name != NULL ? g_application_command_line_create_file_for_arg (command_line, name) : NULL;
  const char *path =
      file != NULL && g_file_peek_path (file) != NULL ? g_file_peek_path (file) : name;
  McWindow *window = ensure_window (MC_APPLICATION (application));

  if (edits)
    mc_launch_editor (window, path);
  else if (path != NULL)
    mc_launch_file (window, path);
  present (MC_APPLICATION (application), window);
  return EXIT_SUCCESS;
}

/* At logout nobody answers a question. The pages save as they go, and the editor keeps a draft. */
static gboolean
quit_on_signal (gpointer self)
{
  if (find_window (self) != NULL)
    gtk_window_destroy (GTK_WINDOW (find_window (self)));
  return G_SOURCE_CONTINUE;
}

static void
load_style (void)
{
  g_autoptr (GtkCssProvider) style = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (style, MC_RESOURCE ("widgets/style.css"));
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
mc_application_startup (GApplication *application)
{
  static const struct
  {
    const char *action, *keys[3];
  } accelerators[] = {
    { "win.close", { "<Control>q", "<Control>w" } },
    { "win.preferences", { "<Control>comma" } },
    { "win.shortcuts", { "<Control>question" } },
    { "win.help", { "F1" } },
    { "win.fullscreen", { "F11" } },
  };
  static const int signals[] = { SIGTERM, SIGINT, SIGHUP };
  McApplication *self = MC_APPLICATION (application);

  pango_cairo_font_map_get_default (); /* starts reading the fonts in another thread */
  mc_settings_load (self->stores.settings);
  choose_tried_language (self);
  use_chosen_language (self);
  g_signal_connect_object (self->stores.settings, "changed::language",
                           G_CALLBACK (queue_language_switch), self, G_CONNECT_SWAPPED);
  if (!gtk_init_check ())
    {
      (void) fprintf (
          stderr, "%s\n",
          _ ("Mirrorcave cannot open a window, because there is no display. See “mirrorcave --help” for the commands that need none."));
      mc_settings_flush (self->stores.settings, NULL);
      g_clear_object (&self->trial);
      exit (2);
    }
  follow_writing_direction ();
  gtk_icon_theme_get_for_display (gdk_display_get_default ()); /* also reads in another thread */
  G_APPLICATION_CLASS (mc_application_parent_class)->startup (application);

  self->stores.library = mc_library_new (self->stores.settings, self->stores.attempts);
  g_type_ensure (MC_TYPE_WRAP_BOX);
  load_style ();
  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), accelerators[i].action,
                                           accelerators[i].keys);
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    self->signal_sources[i] = g_unix_signal_add (signals[i], quit_on_signal, self);
}

static void
mc_application_shutdown (GApplication *application)
{
  mc_app_save_progress (NULL);
  tell_troubles ();
  mc_trouble_set_listener (NULL);
  G_APPLICATION_CLASS (mc_application_parent_class)->shutdown (application);
}

/* The game draws with Cairo anyway, and loading GL costs more time and memory than all the rest. */
static void
prefer_cairo_renderer (void)
{
  const gboolean is_old = gtk_get_minor_version () < 16;
  const char *variable = is_old ? "GDK_DEBUG" : "GDK_DISABLE";

  if (g_getenv ("GSK_RENDERER") != NULL)
    return;
  mc_environment_set ("GSK_RENDERER", "cairo");
  if (g_getenv (variable) == NULL)
    mc_environment_set (variable, is_old ? "gl-disable" : "gl,vulkan");
}

McApplication *
mc_application_new_for_translation (const char *path, GError **error)
{
  mc_language_init ();
  if (!gtk_is_initialized ())
    gtk_disable_setlocale ();
  prefer_cairo_renderer ();

  g_autoptr (McTranslationTrial) trial =
      path != NULL ? mc_translation_trial_new (path, error) : NULL;
  McSettings *settings = path == NULL || trial != NULL ? mc_settings_new (error) : NULL;
  if (settings == NULL)
    return NULL;

  McApplication *self = g_object_new (
      MC_TYPE_APPLICATION, "application-id", MC_APP_ID, "flags",
      G_APPLICATION_HANDLES_COMMAND_LINE | (trial != NULL ? G_APPLICATION_NON_UNIQUE : 0), NULL);
  if (g_set_object (&self->trial, trial))
    g_signal_connect_object (trial, "changed", G_CALLBACK (follow_trial), self, G_CONNECT_SWAPPED);
  self->stores.settings = settings;
  mc_app_set_stores (&self->stores);
  g_application_set_default (G_APPLICATION (self));
  return self;
}

McApplication *
mc_application_new (GError **error)
{
  return mc_application_new_for_translation (NULL, error);
}

static void
mc_application_finalize (GObject *object)
{
  McApplication *self = MC_APPLICATION (object);

  for (gsize i = 0; i < G_N_ELEMENTS (self->signal_sources); i++)
    g_clear_handle_id (&self->signal_sources[i], g_source_remove);
  g_clear_handle_id (&self->language_source, g_source_remove);
  g_clear_object (&self->stores.library);
  g_clear_object (&self->stores.attempts);
  g_clear_object (&self->stores.settings);
  g_clear_object (&self->trial);
  G_OBJECT_CLASS (mc_application_parent_class)->finalize (object);
}

static void
mc_application_class_init (McApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = mc_application_finalize;
  application_class->startup = mc_application_startup;
  application_class->activate = mc_application_activate;
  application_class->command_line = mc_application_command_line;
  application_class->shutdown = mc_application_shutdown;
}

static void
mc_application_init (McApplication *self)
{
  self->stores.attempts = mc_attempt_store_new ();
}
