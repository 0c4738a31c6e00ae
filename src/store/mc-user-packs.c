#include "mc-user-packs.h"

#include "mc-pack-text.h"
#include "mc-paths.h"
#include "mc-save.h"

#define MAX_SLUG_LENGTH 40

char *
mc_free_path_in (const char *parent, const char *name)
{
  char *path = g_build_filename (parent, name, NULL);

  for (int number = 2; g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK); number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s/%s-%d", parent, name, number);
    }
  return path;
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
  g_autofree char *packs = mc_path (MC_FOLDER_USER_PACKS, NULL);
  g_autofree char *folder = mc_free_path_in (packs, name);
  g_autofree char *path = g_build_filename (folder, MC_PACK_FILE, NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *id = g_uuid_string_random ();

  mc_pack_text_set (text, MC_PACK_ITSELF, "Title", title);
  mc_pack_text_set (text, MC_PACK_ITSELF, "Id", id);
  return mc_save_text (path, text->str, -1, error) ? g_steal_pointer (&folder) : NULL;
}
