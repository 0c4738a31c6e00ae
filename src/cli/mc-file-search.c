#include "mc-file-search.h"

#include "mc-output.h"
#include "mc-pack-folder.h"
#include "mc-zip.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* Folders are known by their real paths, so that links neither loop nor repeat anything. */
typedef struct
{
  McFileSearch *found;
  GHashTable *searched; /* real paths */
  GHashTable *numbers;  /* real path to McFoundFile.folder */
  GHashTable *listed;   /* real paths of files, alone and after their folder's number */
  guint operand;
} Search;

static char *
real_path (const char *path)
{
  char *real = realpath (path, NULL);

  return real != NULL ? real : g_strdup (path);
}

static guint
number_folder (Search *self, const char *folder, const char *real_folder)
{
  GArray *folders = self->found->folders;

  if (!g_hash_table_contains (self->numbers, real_folder))
    {
      g_hash_table_insert (self->numbers, g_strdup (real_folder), GUINT_TO_POINTER (folders->len));
      g_array_append_vals (folders, &(McFoundFolder){ g_strdup (folder) }, 1);
    }
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->numbers, real_folder));
}

static McFoundFolder *
folder_at (Search *self, guint number)
{
  return &g_array_index (self->found->folders, McFoundFolder, number);
}

static void
add_file (Search *self, const char *path, guint folder, const char *real_folder)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real = g_file_test (path, G_FILE_TEST_IS_SYMLINK)
                              ? real_path (path)
                              : g_build_filename (real_folder, name, NULL);
  McFoundFile found = { NULL, folder, self->operand };

  if (!g_hash_table_add (self->listed, g_strdup_printf ("%u:%s", found.folder, real)))
    return;
  found.path = g_strdup (path);
  found.is_repeat = !g_hash_table_add (self->listed, g_steal_pointer (&real));
  g_array_append_val (self->found->files, found);
}

static void
add_files_of (Search *self, const char *folder, const char *real_folder)
{
  GError *error = NULL;
  g_auto (GStrv) paths = mc_pack_folder_list (folder, &error);
  g_autofree char *pack_file = mc_found_folder_find_pack_file (&(McFoundFolder){ (char *) folder });

  if (paths == NULL)
    g_ptr_array_add (self->found->errors, error);
  if (paths == NULL || (paths[0] == NULL && pack_file == NULL))
    return;

  const guint number = number_folder (self, folder, real_folder);
  folder_at (self, number)->is_whole = TRUE;
  for (int i = 0; paths[i] != NULL; i++)
    add_file (self, paths[i], number, real_folder);
}

static void
add_folder (Search *self, const char *folder)
{
  g_autofree char *real_folder = real_path (folder);
  g_auto (GStrv) subfolders = NULL;

  if (!g_hash_table_add (self->searched, g_strdup (real_folder)))
    return;
  add_files_of (self, folder, real_folder);
  subfolders = mc_pack_folders_in (folder);
  for (int i = 0; subfolders[i] != NULL; i++)
    add_folder (self, subfolders[i]);
}

static void
add_zip (Search *self, const char *path)
{
  g_autofree char *real = real_path (path);
  GError *error = NULL;

  if (!g_hash_table_add (self->searched, g_strdup (real)))
    return;

  McPackFiles *zip = mc_zip_read (path, &error);
  if (zip == NULL)
    {
      g_ptr_array_add (self->found->errors, error);
      return;
    }

  const guint number = number_folder (self, path, real);
  folder_at (self, number)->zip = zip;
  folder_at (self, number)->is_whole = TRUE;
  for (guint i = 0; i < zip->levels->len; i++)
    {
      const McPackMember *file = zip->levels->pdata[i];
      const McFoundFile found = { g_strdup (file->path), number, self->operand, .packed = file };

      g_array_append_val (self->found->files, found);
    }
}

static void
add_path (Search *self, const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *real_parent = real_path (parent);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    add_folder (self, path);
  else if (g_str_equal (basename (path), MC_PACK_FILE) && g_file_test (path, G_FILE_TEST_EXISTS))
    folder_at (self, number_folder (self, parent, real_parent))->is_pack_file_named = TRUE;
  else if (mc_path_is_zip (path))
    add_zip (self, path);
  else
    add_file (self, path, number_folder (self, parent, real_parent), real_parent);
}

static void
clear_found (gpointer found)
{
  g_free (((McFoundFile *) found)->path);
}

static void
clear_folder (gpointer data)
{
  McFoundFolder *folder = data;

  g_free (folder->path);
  g_clear_pointer (&folder->zip, mc_pack_files_free);
}

McFileSearch *
mc_file_search_new (char **paths)
{
  g_autoptr (GHashTable) searched = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) numbers = g_hash_table_new_similar (searched);
  g_autoptr (GHashTable) listed = g_hash_table_new_similar (searched);
  Search search = { g_new0 (McFileSearch, 1), searched, numbers, listed };

  search.found->files = g_array_new (FALSE, FALSE, sizeof (McFoundFile));
  g_array_set_clear_func (search.found->files, clear_found);
  search.found->folders = g_array_new (FALSE, FALSE, sizeof (McFoundFolder));
  g_array_set_clear_func (search.found->folders, clear_folder);
  search.found->errors = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  for (; *paths != NULL; paths++, search.operand++)
    add_path (&search, *paths);
  return search.found;
}

void
mc_file_search_free (McFileSearch *self)
{
  g_array_unref (self->files);
  g_array_unref (self->folders);
  g_ptr_array_unref (self->errors);
  g_free (self);
}

McPackInfo *
mc_found_folder_read_info (const McFoundFolder *self, GArray *problems)
{
  return self->zip != NULL ? mc_pack_files_parse_info (self->zip, problems)
                           : mc_pack_info_load (self->path, problems);
}

char *
mc_found_folder_find_pack_file (const McFoundFolder *self)
{
  if (self->zip != NULL)
    return self->zip->pack_file != NULL ? g_strdup (self->zip->pack_file->path) : NULL;

  g_autofree char *path = g_build_filename (self->path, MC_PACK_FILE, NULL);
  return g_file_test (path, G_FILE_TEST_EXISTS) ? g_steal_pointer (&path) : NULL;
}

McExit
mc_file_search_complain (const McFileSearch *self)
{
  for (guint i = 0; i < self->errors->len; i++)
    mc_command_failed (self->errors->pdata[i]);
  if (self->errors->len > 0)
    return MC_EXIT_TROUBLE;
  if (self->files->len > 0)
    return MC_EXIT_FINE;
  for (guint i = 0; i < self->folders->len; i++)
    if (g_array_index (self->folders, McFoundFolder, i).is_pack_file_named)
      return MC_EXIT_FINE;
  mc_complain (_ ("No level was found. The names of level files end in “.txt”."));
  return MC_EXIT_TROUBLE;
}
