/* Versioned JSON files, which are never overwritten unless they are understood. */
#pragma once

#include "mc-save.h"

#include <json-glib/json-glib.h>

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
