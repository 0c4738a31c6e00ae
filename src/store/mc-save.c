#include "mc-save.h"

#include "mc-file.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>

#define MAX_STORED_BYTES ((gsize) 16 * 1024 * 1024)

G_DEFINE_QUARK (mc - save - error - quark, mc_save_error)

gboolean
mc_save_report_failure (const char *path, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file's name, then the cause. */
  g_set_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_FAILED, _ ("Cannot save “%s”: %s"), name, cause);
  return FALSE;
}

gboolean
mc_save_make_folder_for (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);

  return g_mkdir_with_parents (folder, 0777) == 0
         || mc_save_report_failure (path, g_strerror (errno), error);
}

gboolean
mc_save_text (const char *path, const char *text, gssize length, GError **error)
{
  /* A rename would replace a link with a file, and ignore that the old file is write-protected. */
  g_autofree char *real = realpath (path, NULL);
  g_autoptr (GError) failure = NULL;
  GStatBuf old = { .st_mode = 0666 };

  if (real != NULL && (g_access (real, W_OK) != 0 || g_stat (real, &old) != 0))
    return mc_save_report_failure (path, g_strerror (errno), error);
  if (real != NULL && !S_ISREG (old.st_mode))
    return mc_save_report_failure (path, _ ("It is not a regular file."), error);
  if (!mc_save_make_folder_for (path, error))
    return FALSE;
  if (g_file_set_contents_full (real != NULL ? real : path, text, length,
                                G_FILE_SET_CONTENTS_CONSISTENT, (int) (old.st_mode & 0777),
                                &failure))
    return TRUE;

  /* GLib's message names a temporary file, which means nothing to the user, and then the cause. */
  const char *cause = g_strrstr (failure->message, ": ");
  return mc_save_report_failure (path, cause != NULL ? cause + 2 : failure->message, error);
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
