#include "mc-pack-folder.h"

#include "mc-level-reader.h"
#include "mc-pack-receipt.h"
#include "mc-paths.h"

#include <glib/gi18n.h>
#include <locale.h>

char *
mc_user_pack_default (void)
{
  return mc_path (MC_FOLDER_USER_PACKS, MC_DEFAULT_PACK);
}

gboolean
mc_is_default_pack_name (const char *name)
{
  return g_ascii_strcasecmp (name, MC_DEFAULT_PACK) == 0
         || g_ascii_strcasecmp (name, "My Levels") == 0 || g_str_equal (name, _ ("My Levels"));
}

const char *
mc_received_levels_name (void)
{
  /* Translators: a folder's name and a pack's title, for the “My Levels” of somebody else. */
  return _ ("Received Levels");
}

char *
mc_pack_folder_key (const char *folder)
{
  g_autofree char *name = g_path_get_basename (folder);
  g_autofree char *escaped = g_uri_escape_string (name, NULL, FALSE);

  return g_strconcat ("user/", escaped, NULL);
}

/* File managers and sync tools add to a copy's name, mostly at the end. */
static gboolean
starts_like_a_copy (const char *name)
{
  return g_str_has_prefix (name, "Copy of ") || g_str_has_prefix (name, "Kopie ");
}

int
mc_compare_file_names (const char *path, const char *other_path)
{
  const char *names[] = { basename (path), basename (other_path) };
  char stems[2][NAME_MAX + 1];

  if (starts_like_a_copy (names[0]) != starts_like_a_copy (names[1]))
    return starts_like_a_copy (names[0]) ? 1 : -1;
  for (int i = 0; i < 2; i++)
    {
      g_strlcpy (stems[i], names[i], sizeof stems[i]);
      if (mc_is_level_file_name (stems[i]))
        *strrchr (stems[i], '.') = '\0';
    }

  const int order = strverscmp (stems[0], stems[1]);
  return order != 0 ? order : strcmp (names[0], names[1]);
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return mc_compare_file_names (*(const char *const *) a, *(const char *const *) b);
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

char *
mc_pack_info_title (const McPackInfo *info, const char *folder)
{
  g_autofree char *default_pack = mc_user_pack_default ();
  g_autofree char *receipt = g_build_filename (folder, MC_RECEIPT_FILE, NULL);
  const char *title = mc_title_get (&info->title);

  if (title != NULL)
    return g_strdup (mc_is_default_pack_name (title) && g_file_test (receipt, G_FILE_TEST_EXISTS)
                         ? mc_received_levels_name ()
                         : title);
  return g_str_equal (folder, default_pack) ? g_strdup (_ ("My Levels"))
                                            : g_filename_display_basename (folder);
}

char *
mc_pack_folder_title (const char *folder)
{
  g_autoptr (McPackInfo) info = mc_pack_info_load (folder, NULL);

  return mc_pack_info_title (info, folder);
}

/* The C locale sorts by code point, and so would put every accented letter after z. */
static char *
title_sort_key (const char *title)
{
  const char *locale = setlocale (LC_COLLATE, NULL);
  g_autofree char *folded = g_utf8_casefold (title, -1);
  g_autofree char *decomposed = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
  g_autoptr (GString) plain = g_string_new (NULL);

  if (!g_str_equal (locale, "C") && !g_str_has_prefix (locale, "C."))
    return g_utf8_collate_key_for_filename (folded, -1);
  for (const char *at = decomposed; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)))
      g_string_append_unichar (plain, g_utf8_get_char (at));
  return g_utf8_collate_key_for_filename (plain->str, -1);
}

static int
compare_sort_keys (gconstpointer a, gconstpointer b, gpointer keys)
{
  return strcmp (g_hash_table_lookup (keys, *(char *const *) a),
                 g_hash_table_lookup (keys, *(char *const *) b));
}

GStrv
mc_user_pack_folders (void)
{
  g_autofree char *parent = mc_path (MC_FOLDER_USER_PACKS, NULL);
  g_autoptr (GHashTable) keys = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  GStrv folders = mc_pack_folders_in (parent);

  for (GStrv folder = folders; *folder != NULL; folder++)
    {
      g_autofree char *title = mc_pack_folder_title (*folder);

      g_hash_table_insert (keys, *folder, title_sort_key (title));
    }
  g_qsort_with_data (folders, (int) g_strv_length (folders), sizeof *folders, compare_sort_keys,
                     keys);
  return folders;
}
