#include "mc-pack-menu.h"

#include "mc-remove-pack.h"
#include "mc-show-folder.h"

#include <glib/gi18n.h>

static void
show_folder (GSimpleAction *action, GVariant *folder, gpointer button)
{
  mc_show_folder (button, g_variant_get_bytestring (folder));
}

static void
remove_pack (GSimpleAction *action, GVariant *folder, gpointer button)
{
  mc_remove_pack_ask (button, g_variant_get_bytestring (folder));
}

static void
add_item (GMenu *menu, const char *label, const char *action, McPack *pack)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "^ay", mc_pack_get_folder (pack));
  g_menu_append_item (menu, item);
}

void
mc_pack_menu_attach (GtkMenuButton *button, McPack *pack)
{
  static const GActionEntry entries[] = { { "show", show_folder, "ay" },
                                          { "remove", remove_pack, "ay" } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new (), last = g_menu_new ();
  const gboolean is_users = !mc_pack_is_shipped (pack);

  if (is_users)
    {
      add_item (menu, _ ("_Edit Pack"), "win.edit-pack", pack);
      add_item (menu, _ ("E_xport Pack…"), "win.export-pack", pack);
    }
  add_item (menu, _ ("_Print Pack…"), "win.print-pack", pack);
  if (is_users)
    {
      add_item (menu, _ ("Show _Folder"), "folder.show", pack);
      add_item (last, _ ("_Remove Pack…"), "folder.remove", pack);
      g_menu_append_section (menu, NULL, G_MENU_MODEL (last));
    }
  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), button);
  gtk_widget_insert_action_group (GTK_WIDGET (button), "folder", G_ACTION_GROUP (actions));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}
