#include "mc-pack-writer.h"

#include "mc-file-writer.h"
#include "mc-paths.h"
#include "mc-save.h"
#include "mc-user-packs.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#define STAGE_PREFIX ".incoming-"
#define NEW_PACK ".new"

/* The hidden folder, and the lock on the packs' folder that makes running copies take turns. */
typedef struct
{
  char *packs, *root;
  char *path; /* of the new pack, in `root` */
  int lock;
} Stage;

/* While the new pack is still in @root, an old one beside it has not been replaced. */
static void
clear_stage (const char *packs, const char *root)
{
  g_autofree char *new_pack = g_build_filename (root, NEW_PACK, NULL);
  g_auto (GStrv) old_packs = mc_pack_folders_in (root);
  g_autofree char *home = *old_packs != NULL && g_file_test (new_pack, G_FILE_TEST_EXISTS)
                              ? mc_free_path_in (packs, basename (*old_packs))
                              : NULL;

  if (home == NULL || g_rename (*old_packs, home) == 0)
    mc_file_remove_tree (root);
}

static void
clear_stages (const char *packs)
{
  g_autoptr (GDir) entries = g_dir_open (packs, 0, NULL);

  for (const char *name = NULL; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    if (g_str_has_prefix (name, STAGE_PREFIX))
      {
        g_autofree char *root = g_build_filename (packs, name, NULL);

        clear_stage (packs, root);
      }
}

void
mc_pack_writer_recover (void)
{
  g_autofree char *packs = mc_path (MC_FOLDER_USER_PACKS, NULL);
  const int lock = open (packs, O_RDONLY | O_CLOEXEC);

  if (lock < 0)
    return;
  if (flock (lock, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK)
    clear_stages (packs);
  close (lock);
}

static void
end_stage (Stage *stage)
{
  if (stage->lock >= 0)
    {
      clear_stages (stage->packs);
      close (stage->lock);
    }
  g_free (stage->packs);
  g_free (stage->root);
  g_free (stage->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stage, end_stage)

static gboolean
begin_stage (Stage *stage, GError **error)
{
  stage->packs = mc_path (MC_FOLDER_USER_PACKS, NULL);
  stage->root = mc_path (MC_FOLDER_USER_PACKS, STAGE_PREFIX "XXXXXX");
  stage->lock = mc_save_make_folder (stage->packs) ? open (stage->packs, O_RDONLY | O_CLOEXEC) : -1;
  if (stage->lock >= 0)
    TEMP_FAILURE_RETRY (flock (stage->lock, LOCK_EX));

  const gboolean has_root = stage->lock >= 0 && g_mkdtemp (stage->root) != NULL;
  stage->path = g_build_filename (stage->root, NEW_PACK, NULL);
  return (has_root && g_mkdir (stage->path, 0700) == 0)
         || mc_file_report_errno (stage->packs, error);
}

/* Errors name the file as it would be in @folder. */
static gboolean
write_files (const Stage *stage, const char *folder, const GPtrArray *files, GError **error)
{
  for (guint i = 0; i < files->len; i++)
    {
      const McPackMember *file = files->pdata[i];
      g_autofree char *path = g_build_filename (stage->path, file->name, NULL);
      g_autofree char *shown = g_build_filename (folder, file->name, NULL);

      if (!mc_file_write_new (path, file->bytes, file->length))
        return mc_file_report_errno (shown, error);
    }
  /* Once for all, since waiting for the disk after each file takes minutes for a large pack. */
  return syncfs (stage->lock) == 0 || mc_file_report_errno (folder, error);
}

char *
mc_pack_writer_create (const char *name, const GPtrArray *files, GError **error)
{
  g_auto (Stage) stage = { 0 };

  if (!begin_stage (&stage, error))
    return NULL;

  g_autofree char *folder = mc_free_path_in (stage.packs, name);
  return write_files (&stage, folder, files, error)
                 && (g_rename (stage.path, folder) == 0 || mc_file_report_errno (folder, error))
             ? g_steal_pointer (&folder)
             : NULL;
}

/* A hard link takes no room and keeps everything about a file, but FAT has none. */
static gboolean
link_or_copy (const char *from, const char *to, GError **error)
{
  g_autoptr (GFile) source = g_file_new_for_path (from), copy = g_file_new_for_path (to);

  return link (from, to) == 0
         || g_file_copy (source, copy, G_FILE_COPY_NOFOLLOW_SYMLINKS | G_FILE_COPY_ALL_METADATA,
                         NULL, NULL, NULL, error);
}

/* With @only, just those names are copied, and with @except all others. */
static gboolean
copy_entries (const char *from, const char *to, GHashTable *only, GHashTable *except,
              GError **error)
{
  g_autoptr (GDir) entries = g_dir_open (from, 0, error);
  GStatBuf status;

  if (entries == NULL)
    return FALSE;
  if (g_mkdir_with_parents (to, 0700) != 0)
    return mc_file_report_errno (from, error);
  for (const char *name = NULL; (name = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *source = g_build_filename (from, name, NULL);
      g_autofree char *copy = g_build_filename (to, name, NULL);

      if ((only != NULL && !g_hash_table_contains (only, name))
          || (except != NULL && g_hash_table_contains (except, name)))
        continue;
      if (!(g_lstat (source, &status) == 0 && S_ISDIR (status.st_mode)
                ? copy_entries (source, copy, NULL, NULL, error)
                : link_or_copy (source, copy, error)))
        return FALSE;
    }
  if (g_stat (from, &status) == 0)
    g_chmod (to, (int) status.st_mode);
  return TRUE;
}

/* Where two folders cannot be exchanged, as over a network, the old pack steps aside first. */
static gboolean
replace_pack (const Stage *stage, const char *folder, GError **error)
{
  g_autofree char *aside = g_build_filename (stage->root, basename (folder), NULL);

  return renameat2 (AT_FDCWD, stage->path, AT_FDCWD, folder, RENAME_EXCHANGE) == 0
         || (g_rename (folder, aside) == 0 && g_rename (stage->path, folder) == 0)
         || mc_file_report_errno (folder, error);
}

gboolean
mc_pack_writer_change (const char *folder, const GPtrArray *files, GHashTable *dropped,
                       const char *backup_name, GError **error)
{
  g_autoptr (GHashTable) leaving = g_hash_table_new (g_str_hash, g_str_equal);
  g_autofree gpointer *names = g_hash_table_get_keys_as_array (dropped, NULL);
  g_auto (Stage) stage = { 0 };

  for (gpointer *name = names; *name != NULL; name++)
    g_hash_table_add (leaving, *name);
  for (guint i = 0; i < files->len; i++)
    g_hash_table_add (leaving, ((McPackMember *) files->pdata[i])->name);
  if (!begin_stage (&stage, error))
    return FALSE;
  if (faccessat (AT_FDCWD, folder, W_OK, AT_EACCESS) != 0)
    return mc_file_report_errno (folder, error);
  if (!copy_entries (folder, stage.path, NULL, leaving, error))
    return FALSE;

  g_autofree char *backup = backup_name != NULL ? mc_free_path_in (stage.path, backup_name) : NULL;
  return (backup == NULL || copy_entries (folder, backup, dropped, NULL, error))
         && write_files (&stage, folder, files, error) && replace_pack (&stage, folder, error);
}
