#include "mc-pack-writer.h"

#include "mc-file-writer.h"
#include "mc-paths.h"
#include "mc-save.h"
#include "mc-user-packs.h"

#include <fcntl.h>
#include <ftw.h>
#include <glib/gstdio.h>
#include <stdio.h>
#include <sys/file.h>
#include <unistd.h>

#define STAGE_PREFIX ".incoming-"
#define MAX_OPEN_FOLDERS 16

/* The hidden folder, and the lock on the packs' folder that makes running copies take turns. */
typedef struct
{
  char *packs, *path;
  int lock;
} Stage;

static int
remove_entry (const char *path, const struct stat *status, int kind, struct FTW *place)
{
  (void) remove (path);
  return 0;
}

static void
end_stage (Stage *stage)
{
  g_autoptr (GDir) entries = stage->lock >= 0 ? g_dir_open (stage->packs, 0, NULL) : NULL;

  for (const char *name = NULL; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    if (g_str_has_prefix (name, STAGE_PREFIX))
      {
        g_autofree char *path = g_build_filename (stage->packs, name, NULL);

        nftw (path, remove_entry, MAX_OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
      }
  if (stage->lock >= 0)
    close (stage->lock);
  g_free (stage->packs);
  g_free (stage->path);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Stage, end_stage)

static gboolean
begin_stage (Stage *stage, GError **error)
{
  stage->packs = mc_path (MC_FOLDER_USER_PACKS, NULL);
  stage->path = mc_path (MC_FOLDER_USER_PACKS, STAGE_PREFIX "XXXXXX");
  stage->lock = mc_save_make_folder (stage->packs) ? open (stage->packs, O_RDONLY | O_CLOEXEC) : -1;
  if (stage->lock >= 0)
    TEMP_FAILURE_RETRY (flock (stage->lock, LOCK_EX));
  return (stage->lock >= 0 && g_mkdtemp (stage->path) != NULL)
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

/* Hard links take no room, and keep everything about a file. With @only, just those names are
 * linked, and with @except all others. Returns: FALSE with errno set. */
static gboolean
link_entries (const char *from, const char *to, GHashTable *only, GHashTable *except)
{
  g_autoptr (GDir) entries = g_dir_open (from, 0, NULL);
  GStatBuf status;

  for (const char *name = NULL; entries != NULL && (name = g_dir_read_name (entries)) != NULL;)
    {
      g_autofree char *source = g_build_filename (from, name, NULL);
      g_autofree char *copy = g_build_filename (to, name, NULL);

      if ((only != NULL && !g_hash_table_contains (only, name))
          || (except != NULL && g_hash_table_contains (except, name)))
        continue;
      if (g_lstat (source, &status) != 0
          || !(S_ISDIR (status.st_mode)
                   ? g_mkdir (copy, 0700) == 0 && link_entries (source, copy, NULL, NULL)
                   : link (source, copy) == 0))
        return FALSE;
    }
  return entries != NULL && g_stat (from, &status) == 0 && g_chmod (to, status.st_mode) == 0;
}

static gboolean
back_up (const Stage *stage, const char *folder, GHashTable *names, const char *backup_name)
{
  g_autofree char *backup = mc_free_path_in (stage->path, backup_name);

  return g_mkdir (backup, 0700) == 0 && link_entries (folder, backup, names, NULL);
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
  if (faccessat (AT_FDCWD, folder, W_OK, AT_EACCESS) != 0
      || !link_entries (folder, stage.path, NULL, leaving)
      || (backup_name != NULL && !back_up (&stage, folder, dropped, backup_name)))
    return mc_file_report_errno (folder, error);
  return write_files (&stage, folder, files, error)
         && (renameat2 (AT_FDCWD, stage.path, AT_FDCWD, folder, RENAME_EXCHANGE) == 0
             || mc_file_report_errno (folder, error));
}
