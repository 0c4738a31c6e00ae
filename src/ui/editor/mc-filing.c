#include "mc-filing.h"

#include "draft/mc-header.h"
#include "mc-paths.h"
#include "mc-user-packs.h"

gboolean
mc_filing_is_user_pack (const char *folder)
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

static char *
stem_of (const char *text)
{
  g_autofree char *name = mc_header_get (text, MC_KEY_NAME);

  return mc_slug (name != NULL ? name : "", "level");
}

char *
mc_filing_file_name (const char *text, const char *ending)
{
  g_autofree char *stem = stem_of (text);

  return g_strconcat (stem, ".", ending, NULL);
}

char *
mc_filing_complete_path (const char *path, const char *ending)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *complete = g_strconcat (path, ".", ending, NULL);

  if (strchr (name, '.') != NULL || is_taken (path) || is_taken (complete))
    return g_strdup (path);
  return g_steal_pointer (&complete);
}

char *
mc_filing_free_path (const char *folder, const char *text)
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

char *
mc_filing_find_rival (const char *path, const char *text)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_auto (GStrv) neighbours = mc_pack_folder_list (folder, NULL);
  const int id = mc_header_get_number (text, MC_KEY_ID, G_MAXINT, -1);

  for (int i = 0; neighbours != NULL && neighbours[i] != NULL; i++)
    if (!g_str_equal (neighbours[i], path) && mc_level_file_id (neighbours[i]) == id)
      return g_strdup (neighbours[i]);
  return NULL;
}
