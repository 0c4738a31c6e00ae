#include "mc-window-actions.h"

#include "mc-about.h"
#include "mc-app-stores.h"
#include "mc-launch.h"
#include "mc-pack-dialogs.h"
#include "mc-pack-exporter.h"
#include "mc-pack-printer.h"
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

static void
activate_new_pack (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  mc_pack_ask_new (GTK_WIDGET (mc_window_get_page (self)));
}

static void
activate_edit_pack (GSimpleAction *action, GVariant *folder, gpointer self)
{
  mc_launch_editor (self, g_variant_get_bytestring (folder));
}

static void
activate_export_pack (GSimpleAction *action, GVariant *folder, gpointer self)
{
  g_autoptr (McPackDraft) pack =
      mc_pack_draft_new (mc_app_settings (), g_variant_get_bytestring (folder));

  mc_pack_export (GTK_WIDGET (mc_window_get_page (self)), pack);
}

static void
activate_print_pack (GSimpleAction *action, GVariant *folder, gpointer self)
{
  g_autoptr (McPackDraft) pack =
      mc_pack_draft_new (mc_app_settings (), g_variant_get_bytestring (folder));

  mc_pack_print (GTK_WIDGET (mc_window_get_page (self)), pack);
}

void
mc_window_add_actions (McWindow *self)
{
  static const GActionEntry actions[] = {
    { "picker", activate_picker },
    { "preferences", activate_preferences },
    { "shortcuts", activate_shortcuts },
    { "help", activate_help },
    { "about", activate_about },
    { "close", activate_close },
    { "fullscreen", activate_fullscreen },
    { "new-pack", activate_new_pack },
    { "edit-pack", activate_edit_pack, "ay" },
    { "export-pack", activate_export_pack, "ay" },
    { "print-pack", activate_print_pack, "ay" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
