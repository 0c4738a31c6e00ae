#include "mc-level-files.h"

#include "mc-header.h"
#include "mc-paths.h"
#include "mc-user-packs.h"

#include <glib/gi18n.h>

gboolean
mc_level_files_is_user_pack (const char *folder)
{
  g_autofree char *packs = mc_path (MC_FOLDER_USER_PACKS, NULL);
  g_autofree char *parent = g_path_get_dirname (folder);

  return g_str_equal (packs, parent);
}

static gboolean
is_taken (const char *path)
{
  return g_file_test (path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

gboolean
mc_level_files_is_pack (const char *folder)
{
  g_autofree char *pack_file = g_build_filename (folder, MC_PACK_FILE, NULL);

  return mc_level_files_is_user_pack (folder) || is_taken (pack_file);
}

static char *
stem_of (const char *text)
{
  g_autofree char *name = mc_header_get (text, MC_KEY_NAME);

  return mc_slug (name != NULL ? name : "", "level");
}

char *
mc_level_files_file_name (const char *text, const char *ending)
{
  g_autofree char *stem = stem_of (text);

  return g_strconcat (stem, ".", ending, NULL);
}

char *
mc_level_files_free_path (const char *folder, const char *text)
{
  g_autofree char *stem = stem_of (text);
  char *path = g_strdup_printf ("%s/%s.txt", folder, stem);

  for (int number = 2; is_taken (path); number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s/%s-%d.txt", folder, stem, number);
    }
  return path;
}

int
mc_level_files_id_of (const char *text)
{
  return mc_header_get_number (text, MC_KEY_ID, G_MAXINT, 0);
}

int
mc_level_files_next_id (const char *folder, McSettings *settings)
{
  return settings != NULL && mc_level_files_is_user_pack (folder)
             ? mc_user_pack_next_id (folder, settings)
             : mc_pack_folder_next_id (folder);
}

char *
mc_level_files_describe_rival (const char *rival, int id)
{
  g_autofree char *name = g_filename_display_basename (rival);

  return g_strdup_printf (_ ("The id %d is already used by “%s”."), id, name);
}
