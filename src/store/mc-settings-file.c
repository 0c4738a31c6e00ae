/* GSettings' own key file backend reads a malformed line as the default and drops it at the next
 * write, and on a full disk puts a cut-off file in place of the good one. */
#include "mc-settings-file.h"

#include "mc-paths.h"
#include "mc-save.h"
#include "mc-trouble.h"

#include <glib/gi18n.h>

#define FORMAT_VERSION 1
#define VERSION_KEY "format-version"
#define GROUP "settings"
#define MAIN_FILE "settings.ini"
#define SPARE_FILE "settings.spare"

/* Changes @values only if every one in @file is sound. */
static gboolean
parse_values (GSettingsSchema *schema, GKeyFile *file, GVariantDict *values)
{
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);
  g_autoptr (GPtrArray) parsed = g_ptr_array_new_with_free_func ((GDestroyNotify) g_variant_unref);

  for (GStrv key = keys; *key != NULL; key++)
    {
      g_autoptr (GSettingsSchemaKey) about = g_settings_schema_get_key (schema, *key);
      g_autofree char *line = g_key_file_get_string (file, GROUP, *key, NULL);
      GVariant *value = g_key_file_has_key (file, GROUP, *key, NULL)
                            ? g_variant_parse (g_settings_schema_key_get_value_type (about),
                                               line != NULL ? line : "", NULL, NULL, NULL)
                            : g_settings_schema_key_get_default_value (about);

      if (value == NULL)
        return FALSE;
      g_ptr_array_add (parsed, value);
    }
  for (guint i = 0; i < parsed->len; i++)
    g_variant_dict_insert_value (values, keys[i], parsed->pdata[i]);
  return TRUE;
}

/* Returns: whether it was read. A file that does not exist gives FALSE and no error. */
static gboolean
read_file (GSettingsSchema *schema, const char *name, GVariantDict *values, GError **error)
{
  g_autofree char *path = mc_path (MC_FOLDER_SETTINGS, name);
  g_autoptr (GKeyFile) file = g_key_file_new ();
  gsize length = 0;
  g_autofree char *text = mc_save_read_text (path, &length, error);

  if (text == NULL)
    return FALSE;

  const int version = g_key_file_load_from_data (file, text, length, G_KEY_FILE_NONE, NULL)
                          ? g_key_file_get_integer (file, GROUP, VERSION_KEY, NULL)
                          : 0;
  if (version > FORMAT_VERSION)
    mc_save_report_newer (path, error);
  else if (version < 1 || !g_key_file_has_key (file, GROUP, "records", NULL)
           || !parse_values (schema, file, values))
    mc_save_set_aside (path, error);
  else
    return TRUE;
  return FALSE;
}

static void
report_restored (const GError *damage)
{
  g_autoptr (GError) news =
      g_error_new (MC_SAVE_ERROR, MC_SAVE_ERROR_DAMAGED, "%s %s",
                   damage != NULL ? damage->message : _ ("The settings file was missing."),
                   _ ("Your progress was restored from the spare copy."));

  mc_trouble_report (news);
}

gboolean
mc_settings_file_read (GSettingsSchema *schema, GVariantDict *values, GError **error)
{
  g_autoptr (GError) failure = NULL, spare_failure = NULL;

  if (read_file (schema, MAIN_FILE, values, &failure))
    return TRUE;

  const gboolean has_spare = !g_error_matches (failure, MC_SAVE_ERROR, MC_SAVE_ERROR_NEWER)
                             && read_file (schema, SPARE_FILE, values, &spare_failure);
  if (mc_save_file_must_stay (failure) || mc_save_file_must_stay (spare_failure))
    {
      const gboolean is_main = mc_save_file_must_stay (failure);

      mc_trouble_report (is_main ? NULL : failure);
      g_propagate_error (error, g_error_copy (is_main ? failure : spare_failure));
      return FALSE;
    }
  if (has_spare)
    {
      report_restored (failure);
      return mc_settings_file_write (schema, values, error);
    }
  mc_trouble_report (failure);
  mc_trouble_report (spare_failure);
  return TRUE;
}

gboolean
mc_settings_file_write (GSettingsSchema *schema, GVariantDict *values, GError **error)
{
  g_autofree char *path = mc_path (MC_FOLDER_SETTINGS, MAIN_FILE);
  g_autofree char *spare = mc_path (MC_FOLDER_SETTINGS, SPARE_FILE);
  g_auto (GStrv) keys = g_settings_schema_list_keys (schema);
  g_autoptr (GKeyFile) file = g_key_file_new ();

  g_key_file_set_integer (file, GROUP, VERSION_KEY, FORMAT_VERSION);
  for (GStrv key = keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_variant_dict_lookup_value (values, *key, NULL);
      g_autofree char *line = g_variant_print (value, FALSE);

      g_key_file_set_string (file, GROUP, *key, line);
    }

  g_autofree char *text = g_key_file_to_data (file, NULL, NULL);
  if (!mc_save_text (path, text, -1, error))
    return FALSE;
  mc_save_text (spare, text, -1, NULL); /* the save stands without it */
  return TRUE;
}
