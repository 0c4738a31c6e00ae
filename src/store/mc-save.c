#include "mc-save.h"

#include "mc-file-writer.h"
#include "mc-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define MAX_STORED_BYTES ((gsize) 16 * 1024 * 1024)

G_DEFINE_QUARK (mc - save - error - quark, mc_save_error)

/* The XDG specification asks that what is made in its folders be private. */
static int
mode_for_folder (const char *folder)
{
  const char *const homes[] = { g_get_user_config_dir (), g_get_user_data_dir (),
                                g_get_user_state_dir () };

  for (gsize i = 0; i < G_N_ELEMENTS (homes); i++)
    if (g_str_has_prefix (folder, homes[i]))
      return 0700;
  return 0777;
}

gboolean
mc_save_make_folder (const char *folder)
{
  return g_mkdir_with_parents (folder, mode_for_folder (folder)) == 0;
}

gboolean
mc_save_make_folder_for (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return mc_save_make_folder (folder) || mc_file_report_errno (path, error);
}

gboolean
mc_save_text (const char *path, const char *text, gssize length, GError **error)
{
  return mc_save_make_folder_for (path, error)
         && mc_file_write (path, text, length < 0 ? strlen (text) : (gsize) length, error);
}

void
mc_save_set_aside (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *aside = g_strconcat (path, ".damaged", NULL);

  for (int number = 2; g_file_test (aside, G_FILE_TEST_EXISTS); number++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.damaged-%d", path, number);
    }

  g_autofree char *aside_name = g_filename_display_basename (aside);
  if (g_rename (path, aside) == 0)
    g_set_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_DAMAGED,
                 _ ("“%s” was damaged and has been set aside as “%s”."), name, aside_name);
  else
    g_set_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_FAILED,
                 _ ("“%s” is damaged and cannot be set aside: %s"), name, g_strerror (errno));
}

void
mc_save_report_newer (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  g_set_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_NEWER,
               _ ("“%s” comes from a newer version of Mirrorcave and is left as it is."), name);
}

char *
mc_save_read_text (const char *path, gsize *length, GError **error)
{
  g_autoptr (GError) failure = NULL;
  char *text = mc_file_read (path, MAX_STORED_BYTES, length, &failure);

  if (text != NULL || failure->code == G_IO_ERROR_NOT_FOUND
      || failure->code == G_IO_ERROR_NOT_DIRECTORY)
    return text;
  if (failure->code == G_IO_ERROR_MESSAGE_TOO_LARGE || failure->code == G_IO_ERROR_NOT_REGULAR_FILE)
    mc_save_set_aside (path, error);
  else
    g_set_error_literal (error, MC_SAVE_ERROR, MC_SAVE_ERROR_FAILED, failure->message);
  return NULL;
}
