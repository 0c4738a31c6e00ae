#include "mc-recent.h"

#define APPLICATION "mirrorcave"
#define MAX_ITEMS 6
#define MAX_NAME_SHOWN 32

void
mc_recent_add (const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  const GtkRecentData data = { .mime_type = (char *) "text/plain",
                               .app_name = (char *) APPLICATION,
                               .app_exec = (char *) APPLICATION " edit %f" };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

static void
add_item (GMenu *menu, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *shown =
      g_utf8_substring (name, 0, MIN (g_utf8_strlen (name, -1), MAX_NAME_SHOWN));
  g_autoptr (GString) label = g_string_new (shown);

  /* In a menu, one underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);

  g_autoptr (GMenuItem) item = g_menu_item_new (label->str, NULL);
  g_menu_item_set_action_and_target (item, "editor.open-recent", "^ay", path);
  g_menu_append_item (menu, item);
}

void
mc_recent_fill_menu (GMenu *menu)
{
  GList *all = g_list_sort (gtk_recent_manager_get_items (gtk_recent_manager_get_default ()),
                            compare_newest_first);

  g_menu_remove_all (menu);
  for (GList *link = all;
       link != NULL && g_menu_model_get_n_items (G_MENU_MODEL (menu)) < MAX_ITEMS;
       link = link->next)
    {
      g_autofree char *path =
          g_filename_from_uri (gtk_recent_info_get_uri (link->data), NULL, NULL);
      if (path != NULL && gtk_recent_info_has_application (link->data, APPLICATION)
          && g_file_test (path, G_FILE_TEST_IS_REGULAR))
        add_item (menu, path);
    }
  g_list_free_full (all, (GDestroyNotify) gtk_recent_info_unref);
}
