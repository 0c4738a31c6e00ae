#include "mc-file-search.h"

#include "mc-output.h"
#include "mc-pack-folder.h"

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
number_folder (Search *self, const char *real_folder)
{
  if (!g_hash_table_contains (self->numbers, real_folder))
    g_hash_table_insert (self->numbers, g_strdup (real_folder),
                         GUINT_TO_POINTER (self->found->n_folders++));
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->numbers, real_folder));
}

static void
add_file (Search *self, const char *path, const char *real_folder)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real = g_file_test (path, G_FILE_TEST_IS_SYMLINK)
                              ? real_path (path)
                              : g_build_filename (real_folder, name, NULL);
  McFoundFile found = { NULL, number_folder (self, real_folder), self->operand };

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

  if (paths == NULL)
    g_ptr_array_add (self->found->errors, error);
  for (int i = 0; paths != NULL && paths[i] != NULL; i++)
    add_file (self, paths[i], real_folder);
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
add_path (Search *self, const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *real_parent = real_path (parent);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    add_folder (self, path);
  else
    add_file (self, path, real_parent);
}

static void
clear_found (gpointer found)
{
  g_free (((McFoundFile *) found)->path);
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
  search.found->errors = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  for (; *paths != NULL; paths++, search.operand++)
    add_path (&search, *paths);
  return search.found;
}

void
mc_file_search_free (McFileSearch *self)
{
  g_array_unref (self->files);
  g_ptr_array_unref (self->errors);
  g_free (self);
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
  mc_complain (_ ("No level was found. The names of level files end in “.txt”."));
  return MC_EXIT_TROUBLE;
}
