#include "mc-shelf.h"

#include "draft/mc-header.h"
#include "mc-file.h"
#include "mc-level.h"
#include "mc-paths.h"
#include "mc-user-packs.h"

#define MAX_STEM_LENGTH 40

gboolean
mc_shelf_is_user_pack (const char *folder)
{
  g_autofree char *packs = mc_path (MC_FOLDER_USER_PACKS, NULL);
  g_autofree char *parent = g_path_get_dirname (folder);

  return g_str_equal (packs, parent);
}

static char *
stem_of (const char *text)
{
  g_autofree char *name = mc_header_get (text, MC_KEY_NAME);
  g_autofree char *ascii = g_str_to_ascii (name != NULL ? name : "", "C");
  GString *stem = g_string_new (NULL);

  for (const char *at = ascii; *at != '\0' && stem->len < MAX_STEM_LENGTH; at++)
    {
      if (!g_ascii_isalnum (*at))
        continue;
      if (stem->len > 0 && !g_ascii_isalnum (at[-1]))
        g_string_append_c (stem, '-');
      g_string_append_c (stem, g_ascii_tolower (*at));
    }
  return g_string_free (stem->len > 0 ? stem : g_string_append (stem, "level"), FALSE);
}

char *
mc_shelf_file_name (const char *text, const char *ending)
{
  g_autofree char *stem = stem_of (text);

  return g_strconcat (stem, ".", ending, NULL);
}

char *
mc_shelf_free_path (const char *folder, const char *text)
{
  g_autofree char *stem = stem_of (text);
  char *path = g_strdup_printf ("%s/%s.txt", folder, stem);

  for (int number = 2; g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK); number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s/%s-%d.txt", folder, stem, number);
    }
  return path;
}

static int
id_in_file (const char *path)
{
  gsize length = 0;
  g_autofree char *text = mc_file_read (path, MC_LEVEL_MAX_BYTES, &length, NULL);

  if (text == NULL || !g_utf8_validate_len (text, length, NULL))
    return 0;
  return mc_header_get_number (text, MC_KEY_ID, G_MAXINT, 0);
}

char *
mc_shelf_find_rival (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_auto (GStrv) neighbours = mc_pack_folder_list (folder, NULL);
  const int id = mc_header_get_number (text, MC_KEY_ID, G_MAXINT, -1);

  for (int i = 0; neighbours != NULL && neighbours[i] != NULL; i++)
    if (!g_str_equal (neighbours[i], path) && id_in_file (neighbours[i]) == id)
      return g_strdup (neighbours[i]);
  return NULL;
}
