#include "mc-save.h"

#include "mc-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sys/file.h>
#include <unistd.h>

#define MAX_STORED_BYTES ((gsize) 16 * 1024 * 1024)
#define MAX_JSON_DEPTH 32

G_DEFINE_QUARK (mc - save - error - quark, mc_save_error)

struct _McLock
{
  int file;
};

gboolean
mc_save_report_failure (const char *path, const char *cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file's name, then the cause. */
  g_set_error (error, MC_SAVE_ERROR, MC_SAVE_ERROR_FAILED, _ ("Cannot save “%s”: %s"), name, cause);
  return FALSE;
}

static gboolean
make_folder_for (const char *path, GError **error)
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
  if (!make_folder_for (path, error))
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

/* json-glib recurses without a limit. It also takes comments and single quotes, which we never
 * write and which could hide brackets from this count. */
static gboolean
is_shallow (const char *text)
{
  int depth = 0;
  gboolean in_string = FALSE;

  for (const char *at = text; *at != '\0'; at++)
    if (*at == '"')
      in_string = !in_string;
    else if (in_string)
      at += *at == '\\' && at[1] != '\0';
    else if (*at == '\'' || *at == '/' || *at == '#'
             || ((*at == '[' || *at == '{') && ++depth > MAX_JSON_DEPTH))
      return FALSE;
    else
      depth -= *at == ']' || *at == '}';
  return TRUE;
}

static JsonObject *
parse_object (JsonParser *parser, const char *text, gsize length)
{
  const gboolean parsed = text[strspn (text, " \t\r\n")] == '{' && strlen (text) == length
                          && is_shallow (text)
                          && json_parser_load_from_data (parser, text, (gssize) length, NULL);
  JsonNode *root = parsed ? json_parser_get_root (parser) : NULL;

  return root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_get_object (root) : NULL;
}

gboolean
mc_save_read_json (const char *path, int version, McJsonReadFunc read, gpointer data,
                   GError **error)
{
  gsize length = 0;
  g_autofree char *text = mc_save_read_text (path, &length, error);

  if (text == NULL)
    return FALSE;

  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonObject *object = parse_object (parser, text, length);
  gint64 found = 0;
  const gboolean has_version =
      object != NULL && mc_json_get_int (object, "version", 1, G_MAXINT64, &found);

  if (has_version && found > version)
    mc_save_report_newer (path, error);
  else if (!has_version || (read != NULL && !read (object, data)))
    mc_save_set_aside (path, error);
  else
    return TRUE;
  return FALSE;
}

/* Returns: FALSE if the file must stay. A damaged one has been set aside by then. */
static gboolean
may_replace (const char *path, int version, GError **error)
{
  g_autoptr (GError) failure = NULL;

  mc_save_read_json (path, version, NULL, NULL, &failure);
  if (failure == NULL || failure->code == MC_SAVE_ERROR_DAMAGED)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

gboolean
mc_save_write_json (const char *path, int version, JsonObject *object, GError **error)
{
  if (!may_replace (path, version, error))
    return FALSE;
  json_object_set_int_member (object, "version", version);

  g_autoptr (JsonNode) root = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (root, FALSE);
  return mc_save_text (path, text, -1, error);
}

gboolean
mc_save_delete_json (const char *path, int version, GError **error)
{
  return may_replace (path, version, error)
         && (g_unlink (path) == 0 || errno == ENOENT || errno == ENOTDIR
             || mc_save_report_failure (path, g_strerror (errno), error));
}

static JsonNode *
get_value (JsonObject *object, const char *name, GType type)
{
  JsonNode *node = json_object_get_member (object, name);

  return node != NULL && json_node_get_value_type (node) == type ? node : NULL;
}

gboolean
mc_json_get_int (JsonObject *object, const char *name, gint64 min, gint64 max, gint64 *value)
{
  JsonNode *node = get_value (object, name, G_TYPE_INT64);

  if (node == NULL || json_node_get_int (node) < min || json_node_get_int (node) > max)
    return FALSE;
  *value = json_node_get_int (node);
  return TRUE;
}

const char *
mc_json_get_string (JsonObject *object, const char *name)
{
  JsonNode *node = get_value (object, name, G_TYPE_STRING);
  const char *text = node != NULL ? json_node_get_string (node) : NULL;

  /* An escaped lone surrogate comes back as bytes that are not UTF-8. */
  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

JsonArray *
mc_json_get_array (JsonObject *object, const char *name)
{
  JsonNode *node = get_value (object, name, JSON_TYPE_ARRAY);

  return node != NULL ? json_node_get_array (node) : NULL;
}

McLock *
mc_lock_take (const char *path, gboolean wait, GError **error)
{
  if (!make_folder_for (path, error))
    return NULL;

  g_autoptr (McLock) self = g_new (McLock, 1);
  self->file = open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  if (self->file >= 0
      && TEMP_FAILURE_RETRY (flock (self->file, wait ? LOCK_EX : LOCK_EX | LOCK_NB)) == 0)
    return g_steal_pointer (&self);

  if (errno == EWOULDBLOCK)
    g_set_error_literal (error, MC_SAVE_ERROR, MC_SAVE_ERROR_BUSY,
                         _ ("This is already open in another Mirrorcave window."));
  else
    mc_save_report_failure (path, g_strerror (errno), error);
  return NULL;
}

void
mc_lock_free (McLock *self)
{
  if (self->file >= 0)
    close (self->file);
  g_free (self);
}
