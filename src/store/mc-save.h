/* Safe saving: atomic writes, and versioned JSON that is never overwritten unless understood. Every
 * error message is a translated text for the user that names the file. */
#pragma once

#include <json-glib/json-glib.h>

#define MC_SAVE_ERROR (mc_save_error_quark ())
GQuark mc_save_error_quark (void);

typedef enum
{
  MC_SAVE_ERROR_DAMAGED, /* it has been set aside, so the path is free for a fresh start */
  MC_SAVE_ERROR_NEWER,   /* from a later release, and left alone */
  MC_SAVE_ERROR_BUSY,    /* another running copy holds the lock */
  MC_SAVE_ERROR_FAILED,  /* it could not be read, written or set aside */
} McSaveError;

/* Replaces @path atomically, and makes its folder if need be. @length may be -1. */
gboolean mc_save_text (const char *path, const char *text, gssize length, GError **error);

/* Renames a damaged file to a free name beside it, and sets @error to tell the user. */
void mc_save_set_aside (const char *path, GError **error);

/* Sets @error to say that @path could not be written because of @cause. Returns: FALSE */
gboolean mc_save_report_failure (const char *path, const char *cause, GError **error);

/* Sets @error to say that @path is from a later release. */
void mc_save_report_newer (const char *path, GError **error);

/* Reads one of the program's own files; one of absurd size or kind is set aside.
 * Returns: (transfer full) (nullable): NULL, with no error, if it does not exist. */
char *mc_save_read_text (const char *path, gsize *length, GError **error);

/* Takes in a stored object, or returns FALSE if it makes no sense. */
typedef gboolean (*McJsonReadFunc) (JsonObject *object, gpointer data);

/* Hands the object in @path to @read if its "version" is from 1 to @version. A file that is not
 * such an object, or that @read rejects, is set aside.
 * Returns: whether it was read. A file that does not exist gives FALSE and no error. */
gboolean mc_save_read_json (const char *path, int version, McJsonReadFunc read, gpointer data,
                            GError **error);

/* Sets "version" in @object and writes it, unless the file there is newer or cannot be read. */
gboolean mc_save_write_json (const char *path, int version, JsonObject *object, GError **error);

/* Deletes a file of mc_save_write_json(), on the same terms. */
gboolean mc_save_delete_json (const char *path, int version, GError **error);

/* For an McJsonReadFunc: FALSE or NULL if the member is missing, wrongly typed or out of range. */
gboolean mc_json_get_int (JsonObject *object, const char *name, gint64 min, gint64 max,
                          gint64 *value);
const char *mc_json_get_string (JsonObject *object, const char *name);
JsonArray *mc_json_get_array (JsonObject *object, const char *name);

/* Keeps other running copies away until it is freed or the process dies. */
typedef struct _McLock McLock;

/* Makes the file @path if need be. Returns: (transfer full) (nullable) */
McLock *mc_lock_take (const char *path, gboolean wait, GError **error);
void mc_lock_free (McLock *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (McLock, mc_lock_free)
