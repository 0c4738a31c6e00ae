#include "mc-pack-check.h"

#include "mc-file-writer.h"
#include "mc-pack-folder.h"
#include "mc-pack-ids.h"

struct _McPackCheck
{
  const McFoundFolder *folder;
  char *path;
  GHashTable *expected; /* names of files */
  GHashTable *others;   /* (nullable): the id of each other level file, to its path */
  GHashTable *ids;      /* of all the levels, broken ones too */
};

McPackCheck *
mc_pack_check_new (const McFoundFolder *folder)
{
  char *path = mc_found_folder_find_pack_file (folder);

  if (path == NULL)
    return NULL;
  return g_memdup2 (&(McPackCheck){ folder, path, g_hash_table_new (g_str_hash, g_str_equal), NULL,
                                    g_hash_table_new (NULL, NULL) },
                    sizeof (McPackCheck));
}

void
mc_pack_check_free (McPackCheck *self)
{
  g_hash_table_unref (self->ids);
  g_clear_pointer (&self->others, g_hash_table_unref);
  g_hash_table_unref (self->expected);
  g_free (self->path);
  g_free (self);
}

void
mc_pack_check_expect (McPackCheck *self, const McFoundFile *file)
{
  g_hash_table_add (self->expected, (gpointer) basename (file->path));
}

static void
read_others (McPackCheck *self)
{
  if (self->others != NULL)
    return;

  g_auto (GStrv) paths =
      self->folder->is_whole ? NULL : mc_pack_folder_list (self->folder->path, NULL);
  self->others = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  for (int i = 0; paths != NULL && paths[i] != NULL; i++)
    if (!g_hash_table_contains (self->expected, basename (paths[i])))
      {
        gpointer id = GINT_TO_POINTER (mc_level_file_id (paths[i]));

        if (g_hash_table_add (self->ids, id))
          g_hash_table_insert (self->others, id, g_strdup (paths[i]));
      }
}

static int
find_id (const McFoundFile *file, const McLevelCheck *check)
{
  if (check != NULL && check->level != NULL)
    return check->level->id;
  return file->packed != NULL ? mc_level_text_id (file->packed->bytes)
                              : mc_level_file_id (file->path);
}

void
mc_pack_check_add_level (McPackCheck *self, const McFoundFile *file, McLevelCheck *check)
{
  gpointer id = GINT_TO_POINTER (find_id (file, check));

  read_others (self);
  g_hash_table_add (self->ids, id);

  const char *other = g_hash_table_lookup (self->others, id);
  if (other != NULL && check != NULL && check->level != NULL
      && !mc_file_is_same (other, file->path))
    mc_level_check_reject_id (check, other);
}

const char *
mc_pack_check_get_path (const McPackCheck *self)
{
  return self->path;
}

static int
compare_ids (gconstpointer a, gconstpointer b, gpointer info)
{
  return mc_pack_info_compare (info, *(const int *) a, *(const int *) b);
}

GArray *
mc_pack_check_finish (McPackCheck *self)
{
  if (!self->folder->is_whole && !self->folder->is_pack_file_named)
    return NULL;

  GArray *problems = mc_problems_new ();
  g_autoptr (McPackInfo) info = mc_found_folder_read_info (self->folder, problems);
  g_autoptr (GArray) ids = g_array_new (FALSE, FALSE, sizeof (int));
  GHashTableIter iter;

  read_others (self);
  g_hash_table_iter_init (&iter, self->ids);
  for (gpointer id; g_hash_table_iter_next (&iter, &id, NULL);)
    g_array_append_vals (ids, &(int){ GPOINTER_TO_INT (id) }, id != NULL);
  g_array_sort_with_data (ids, compare_ids, info);
  mc_pack_info_check_ids (info, (const int *) ids->data, (int) ids->len, problems);
  mc_problems_sort (problems);
  return problems;
}
