#include "mc-user-packs.h"

#include "mc-file.h"
#include "mc-level-reader.h"
#include "mc-paths.h"
#include "mc-save.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_SLUG_LENGTH 40

static char *
free_folder_called (const char *name)
{
  char *folder = mc_path (MC_FOLDER_USER_PACKS, name);

  for (int number = 2; g_file_test (folder, G_FILE_TEST_EXISTS); number++)
    {
      g_autofree char *numbered = g_strdup_printf ("%s-%d", name, number);

      g_free (folder);
      folder = mc_path (MC_FOLDER_USER_PACKS, numbered);
    }
  return folder;
}

char *
mc_slug (const char *title, const char *fallback)
{
  g_autofree char *ascii = g_str_to_ascii (title, "C");
  GString *name = g_string_new (NULL);

  for (const char *at = ascii; *at != '\0' && name->len < MAX_SLUG_LENGTH; at++)
    if (g_ascii_isalnum (*at))
      g_string_append_printf (name, "%s%c", name->len > 0 && !g_ascii_isalnum (at[-1]) ? "-" : "",
                              g_ascii_tolower (*at));
  if (name->len == 0)
    g_string_append (name, fallback);
  return g_string_free (name, FALSE);
}

char *
mc_user_pack_create (const char *title, GError **error)
{
  g_autofree char *name = mc_slug (title, "pack");
  g_autofree char *folder = free_folder_called (name);
  g_autofree char *path = g_build_filename (folder, MC_PACK_FILE, NULL);
  g_autoptr (GKeyFile) keys = g_key_file_new ();
  g_autofree char *id = g_uuid_string_random ();

  g_key_file_set_string (keys, MC_PACK_GROUP, "Title", title);
  g_key_file_set_string (keys, MC_PACK_GROUP, "Id", id);

  g_autofree char *text = g_key_file_to_data (keys, NULL, NULL);
  return mc_save_text (path, text, -1, error) ? g_steal_pointer (&folder) : NULL;
}

static gboolean
copy_into (const char *source, const char *folder, GError **error)
{
  gsize length = 0;
  g_autofree char *text = mc_file_read (source, MC_LEVEL_MAX_BYTES, &length, error);
  g_autofree char *name = g_path_get_basename (source);
  g_autofree char *copy = g_build_filename (folder, name, NULL);

  return text != NULL && mc_save_text (copy, text, (gssize) length, error);
}

static void
remove_copies (const char *folder)
{
  g_auto (GStrv) copies = mc_pack_folder_list_all (folder, NULL);

  for (int i = 0; copies != NULL && copies[i] != NULL; i++)
    g_unlink (copies[i]);
  g_rmdir (folder);
}

char *
mc_user_pack_install (const char *source, GError **error)
{
  g_auto (GStrv) levels = mc_pack_folder_list (source, error);
  g_auto (GStrv) files = levels != NULL ? mc_pack_folder_list_all (source, error) : NULL;
  g_autofree char *name = g_path_get_basename (source);
  g_autofree char *shown = g_filename_display_name (name);

  if (files == NULL)
    return NULL;
  if (levels[0] == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("The folder “%s” holds no level files."), shown);
      return NULL;
    }

  const char *visible_name = name + strspn (name, ".");
  g_autofree char *folder = free_folder_called (*visible_name != '\0' ? visible_name : "pack");
  for (int i = 0; files[i] != NULL; i++)
    if (!copy_into (files[i], folder, error))
      {
        remove_copies (folder);
        return NULL;
      }
  return g_steal_pointer (&folder);
}
