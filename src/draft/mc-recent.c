#include "mc-recent.h"

#include "mc-paths.h"
#include "mc-save-json.h"

#define FORMAT_VERSION 1
#define FILE_NAME "recent.json"
#define MAX_FILES 8
#define MAX_NAME_SHOWN 32

static gboolean
read_paths (JsonObject *object, gpointer paths)
{
  JsonArray *files = mc_json_get_array (object, "files");

  for (guint i = 0; files != NULL && i < MIN (json_array_get_length (files), MAX_FILES); i++)
    {
      JsonNode *file = json_array_get_element (files, i);
      const char *uri = JSON_NODE_HOLDS_VALUE (file) ? json_node_get_string (file) : NULL;
      char *path = uri != NULL ? g_filename_from_uri (uri, NULL, NULL) : NULL;
      if (path != NULL)
        g_ptr_array_add (paths, path);
    }
  return files != NULL;
}

/* The list is a convenience, so trouble with it is worth no message. */
static GPtrArray *
load (void)
{
  g_autofree char *list = mc_path (MC_FOLDER_SETTINGS, FILE_NAME);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  mc_save_read_json (list, FORMAT_VERSION, read_paths, paths, NULL);
  return paths;
}

static void
add_uri (JsonArray *files, const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);

  json_array_add_string_element (files, uri);
}

void
mc_recent_add (const char *path)
{
  g_autofree char *list = mc_path (MC_FOLDER_SETTINGS, FILE_NAME);
  g_autoptr (GPtrArray) paths = load ();
  g_autoptr (JsonObject) object = json_object_new ();

  if (paths->len > 0 && g_str_equal (paths->pdata[0], path))
    return;

  JsonArray *files = json_array_new ();
  add_uri (files, path);
  for (guint i = 0; i < paths->len; i++)
    if (!g_str_equal (paths->pdata[i], path))
      add_uri (files, paths->pdata[i]);
  json_object_set_array_member (object, "files", files);
  mc_save_write_json (list, FORMAT_VERSION, object, NULL);
}

char *
mc_menu_label_from_text (const char *text)
{
  g_autofree char *shown =
      g_utf8_substring (text, 0, MIN (g_utf8_strlen (text, -1), MAX_NAME_SHOWN));
  GString *label = g_string_new (shown);

  /* In a menu, one underscore would mark a mnemonic. */
  g_string_replace (label, "_", "__", 0);
  return g_string_free (label, FALSE);
}

static void
add_item (GMenu *menu, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *label = mc_menu_label_from_text (name);
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, "editor.open-recent", "^ay", path);
  g_menu_append_item (menu, item);
}

void
mc_recent_fill_menu (GMenu *menu)
{
  g_autoptr (GPtrArray) paths = load ();

  g_menu_remove_all (menu);
  for (guint i = 0; i < paths->len; i++)
    if (g_file_test (paths->pdata[i], G_FILE_TEST_IS_REGULAR))
      add_item (menu, paths->pdata[i]);
}
