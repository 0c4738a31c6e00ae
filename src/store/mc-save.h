/* Safe saving: atomic writes, and damaged files set aside. Here, in mc-save-json.h and in
 * mc-lock.h, every error message is a translated text for the user that names the file. */
#pragma once

#include <glib.h>

#define MC_SAVE_ERROR (mc_save_error_quark ())
GQuark mc_save_error_quark (void);

typedef enum
{
  MC_SAVE_ERROR_DAMAGED, /* it has been set aside, so the path is free for a fresh start */
  MC_SAVE_ERROR_NEWER,   /* from a later release, and left alone */
  MC_SAVE_ERROR_BUSY,    /* another running copy holds the lock */
  MC_SAVE_ERROR_FAILED,  /* it could not be read or set aside */
} McSaveError;

/* Whether reading a file gave an @error (nullable) that forbids replacing it. */
static inline gboolean
mc_save_file_must_stay (const GError *error)
{
  return error != NULL && !g_error_matches (error, MC_SAVE_ERROR, MC_SAVE_ERROR_DAMAGED);
}

/* mc_file_write(), after making the folder if need be. @length may be -1. */
gboolean mc_save_text (const char *path, const char *text, gssize length, GError **error);

gboolean mc_save_make_folder_for (const char *path, GError **error);

/* With its parents. Returns: FALSE with errno set. */
gboolean mc_save_make_folder (const char *folder);

/* Renames a damaged file to a free name beside it, and sets @error to tell the user. */
void mc_save_set_aside (const char *path, GError **error);

/* Sets @error to say that @path is from a later release. */
void mc_save_report_newer (const char *path, GError **error);

/* Reads one of the program's own files; one of absurd size or kind is set aside.
 * Returns: (transfer full) (nullable): NULL, with no error, if it does not exist. */
char *mc_save_read_text (const char *path, gsize *length, GError **error);
