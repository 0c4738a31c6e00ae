#include "mc-world-list.h"

#include "mc-file-writer.h"
#include "mc-lock.h"
#include "mc-paths.h"
#include "mc-world-upgrade.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define PRIVATE_FOLDER 0700

static void
world_info_free (gpointer data)
{
  McWorldInfo *info = data;

  g_free (info->folder);
  g_clear_pointer (&info->state, mc_world_state_free);
  g_free (info->trouble);
  g_free (info);
}

/* Returns: (transfer full) (nullable): NULL if @folder holds something other than a world. */
static McWorldInfo *
inspect (const char *folder)
{
  g_autoptr (GError) error = NULL;
  GStatBuf status;

  if (g_stat (folder, &status) != 0 || !S_ISDIR (status.st_mode))
    return NULL;

  McWorldState *state = mc_world_state_read_or_recover (folder, &error);
  if (state == NULL && error == NULL)
    return NULL;

  McWorldInfo *info = g_new (McWorldInfo, 1);
  *info = (McWorldInfo){ g_strdup (folder), state, error != NULL ? g_strdup (error->message) : NULL,
                         status.st_mtim.tv_sec * G_USEC_PER_SEC + status.st_mtim.tv_nsec / 1000 };
  return info;
}

static int
compare_played (gconstpointer a, gconstpointer b)
{
  const McWorldInfo *first = *(McWorldInfo *const *) a, *second = *(McWorldInfo *const *) b;

  if (first->played == second->played)
    return strcmp (first->folder, second->folder);
  return first->played > second->played ? -1 : 1;
}

GPtrArray *
mc_world_list_list (void)
{
  g_autofree char *root = mc_path (MC_FOLDER_WORLDS, NULL);
  g_autoptr (GDir) dir = g_dir_open (root, 0, NULL);
  GPtrArray *worlds = g_ptr_array_new_with_free_func (world_info_free);

  for (const char *name = NULL; dir != NULL && (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *folder = g_build_filename (root, name, NULL);
      McWorldInfo *info = name[0] != '.' ? inspect (folder) : NULL;

      if (info != NULL)
        g_ptr_array_add (worlds, info);
    }
  g_ptr_array_sort (worlds, compare_played);
  return worlds;
}

/* Making the folder is what claims its name, also against another running copy. */
static char *
claim_folder (const McWorldState *state, GError **error)
{
  g_autofree char *root = mc_path (MC_FOLDER_WORLDS, NULL);
  gboolean may_go_on = mc_save_make_folder (root);
  int reason = errno;

  for (int number = 1; may_go_on; number++)
    {
      g_autofree char *name = mc_world_state_folder_name (state, number);
      g_autofree char *folder = g_build_filename (root, name, NULL);

      if (g_mkdir (folder, PRIVATE_FOLDER) == 0)
        return g_steal_pointer (&folder);
      reason = errno;
      may_go_on = reason == EEXIST;
    }

  g_autofree char *shown = g_filename_display_name (root);
  g_set_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_FAILED,
               _ ("A world could not be made in “%s”: %s"), shown, g_strerror (reason));
  return NULL;
}

char *
mc_world_list_create (const char *name, const char *seed, int generator, GError **error)
{
  g_return_val_if_fail (g_utf8_strlen (name, -1) <= MC_WORLD_MAX_TEXT, NULL);
  g_return_val_if_fail (g_utf8_strlen (seed, -1) <= MC_WORLD_MAX_TEXT, NULL);

  g_autoptr (McWorldState) state = mc_world_state_new (name, seed, generator);
  g_autofree char *folder = claim_folder (state, error);

  if (folder == NULL || mc_world_state_write (state, folder, error))
    return g_steal_pointer (&folder);
  g_rmdir (folder);
  return NULL;
}

gboolean
mc_world_list_rename (const char *folder, const char *name, GError **error)
{
  g_return_val_if_fail (g_utf8_strlen (name, -1) <= MC_WORLD_MAX_TEXT, FALSE);

  g_autoptr (McWorldStore) store = mc_world_store_open (folder, error);
  if (store == NULL)
    return FALSE;

  McWorldState *state = mc_world_store_get_state (store);
  mc_world_upgrade (store);
  g_free (state->name);
  state->name = g_strdup (name);
  mc_world_store_touch (store);
  return mc_world_store_flush (store, error);
}

gboolean
mc_world_list_delete (const char *folder, GError **error)
{
  g_autoptr (McLock) lock = mc_world_store_lock (folder, error);
  g_autofree char *root = g_path_get_dirname (folder);
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *hidden = g_strdup_printf ("%s/.deleted-%s", root, id);

  if (lock == NULL)
    return FALSE;
  /* The world vanishes in one step, so that no half of it can ever be listed. */
  if (g_rename (folder, hidden) == 0 && mc_file_remove_tree (hidden))
    return TRUE;
  g_set_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_FAILED, _ ("The world could not be deleted: %s"),
               g_strerror (errno));
  return FALSE;
}
