#include "mc-pack-folder.h"

#include "mc-file.h"
#include "mc-level-reader.h"
#include "mc-lines.h"
#include "mc-paths.h"

#include <glib/gi18n.h>

#define DEFAULT_PACK "my-levels"

char *
mc_user_pack_default (void)
{
  return mc_path (MC_FOLDER_USER_PACKS, DEFAULT_PACK);
}

char *
mc_pack_folder_key (const char *folder)
{
  g_autofree char *name = g_path_get_basename (folder);
  g_autofree char *escaped = g_uri_escape_string (name, NULL, FALSE);

  return g_strconcat ("user/", escaped, NULL);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strverscmp (*(const char *const *) a, *(const char *const *) b);
}

static GStrv
list_matching (const char *folder, gboolean (*matches) (const char *name, const char *path),
               GError **error)
{
  g_autoptr (GDir) entries = g_dir_open (folder, 0, error);

  if (entries == NULL)
    return NULL;

  GPtrArray *paths = g_ptr_array_new ();
  for (const char *name = NULL; (name = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (matches (name, path))
        g_ptr_array_add (paths, g_steal_pointer (&path));
    }
  g_ptr_array_sort (paths, compare_paths);
  g_ptr_array_add (paths, NULL);
  return (GStrv) g_ptr_array_free (paths, FALSE);
}

static gboolean
is_pack (const char *name, const char *path)
{
  return *name != '.' && g_file_test (path, G_FILE_TEST_IS_DIR);
}

static gboolean
is_level (const char *name, const char *path)
{
  return mc_is_level_file_name (name);
}

GStrv
mc_pack_folders_in (const char *parent)
{
  GStrv packs = list_matching (parent, is_pack, NULL);

  return packs != NULL ? packs : g_new0 (char *, 1);
}

GStrv
mc_pack_folder_list (const char *folder, GError **error)
{
  return list_matching (folder, is_level, error);
}

static gboolean
belongs_to_pack (const char *name, const char *path)
{
  return (mc_is_level_file_name (name) || g_str_equal (name, MC_PACK_FILE))
         && !g_file_test (path, G_FILE_TEST_IS_DIR);
}

GStrv
mc_pack_folder_list_all (const char *folder, GError **error)
{
  return list_matching (folder, belongs_to_pack, error);
}

/* People type the group and the key in any case, and some editors add a BOM. */
static char *
read_title (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, MC_PACK_FILE, NULL);
  g_autofree char *text = mc_file_read (path, MC_LEVEL_MAX_BYTES, NULL, NULL);
  g_autoptr (GKeyFile) keys = g_key_file_new ();

  if (text == NULL
      || !g_key_file_load_from_data (keys, mc_lines_begin (text).next, (gsize) -1,
                                     G_KEY_FILE_KEEP_TRANSLATIONS, NULL))
    return NULL;

  g_autofree char *group = g_key_file_get_start_group (keys);
  g_auto (GStrv) names = group != NULL ? g_key_file_get_keys (keys, group, NULL, NULL) : NULL;
  for (int i = 0; names != NULL && names[i] != NULL; i++)
    if (g_ascii_strcasecmp (names[i], "title") == 0)
      return g_key_file_get_locale_string (keys, group, names[i], NULL, NULL);
  return NULL;
}

char *
mc_pack_folder_title (const char *folder)
{
  g_autofree char *title = read_title (folder);
  g_autofree char *default_pack = mc_user_pack_default ();

  if (title != NULL && *g_strstrip (title) != '\0')
    return g_strdup (g_dpgettext2 (GETTEXT_PACKAGE, "pack", title));
  return g_str_equal (folder, default_pack) ? g_strdup (_ ("My Levels"))
                                            : g_filename_display_basename (folder);
}
