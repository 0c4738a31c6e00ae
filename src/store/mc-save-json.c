#include "mc-save-json.h"
#include "mc-file-writer.h"
#include "mc-trouble.h"

#include <errno.h>
#include <glib/gstdio.h>

#define MAX_JSON_DEPTH 32
#define WHITE_SPACE " \t\r\n"

/* json-glib recurses without a limit. It also takes comments and single quotes, which we never
 * write and which could hide brackets from this count, and values after the first. */
static gboolean
is_one_shallow_value (const char *text)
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
    else if ((*at == ']' || *at == '}') && --depth == 0)
      return at[1 + strspn (at + 1, WHITE_SPACE)] == '\0';
  return FALSE;
}

static JsonObject *
parse_object (JsonParser *parser, const char *text, gsize length)
{
  const gboolean parsed = text[strspn (text, WHITE_SPACE)] == '{' && strlen (text) == length
                          && is_one_shallow_value (text)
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
  if (mc_save_file_must_stay (failure))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return FALSE;
    }
  mc_trouble_report (failure);
  return TRUE;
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
             || mc_file_report_errno (path, error));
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
