#include "mc-window-actions.h"

#include "mc-about.h"
#include "mc-launch.h"
#include "mc-preferences.h"
#include "mc-shortcuts.h"

static void
activate_picker (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mc_launch_picker (self);
}

static void
activate_preferences (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mc_preferences_show (self);
}

static void
activate_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mc_shortcuts_show (self);
}

static void
activate_help (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mc_help_show (self);
}

static void
activate_about (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mc_about_show (self);
}

static void
activate_close (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  gtk_window_close (self);
}

static void
activate_fullscreen (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  g_object_set (self, "fullscreened", !gtk_window_is_fullscreen (self), NULL);
}

void
mc_window_add_actions (McWindow *self)
{
  static const GActionEntry actions[] = {
    { "picker", activate_picker },         { "preferences", activate_preferences },
    { "shortcuts", activate_shortcuts },   { "help", activate_help },
    { "about", activate_about },           { "close", activate_close },
    { "fullscreen", activate_fullscreen },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
