#include "mc-settings.h"

#include "mc-lock.h"
#include "mc-paths.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>

#define FORMAT_VERSION 1
#define VERSION_KEY "format-version"
#define GROUP "settings"

struct _McSettings
{
  GObject parent_instance;

  GSettingsSchema *schema;
  GStrv keys;
  GSettings *values;   /* in memory */
  GHashTable *unsaved; /* the keys whose values are newer than the file's */
  char *path;
  char *spare_path;
};

G_DEFINE_FINAL_TYPE (McSettings, mc_settings, G_TYPE_OBJECT)

static guint changed_signal, trouble_signal;

static void
report (McSettings *self, const GError *error)
{
  if (error != NULL)
    g_signal_emit (self, trouble_signal, 0, error->message);
}

/* GSettings would read a malformed line as the default and drop it at the next write, so the file
 * is read here, where that can be noticed.
 * Returns: (transfer full) (nullable): the values, or NULL if any is unsound. */
static GVariantDict *
parse (McSettings *self, const char *text, gsize length, int *version)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_autoptr (GVariantDict) values = g_variant_dict_new (NULL);

  if (!g_key_file_load_from_data (file, text, length, G_KEY_FILE_NONE, NULL))
    return NULL;
  *version = g_key_file_get_integer (file, GROUP, VERSION_KEY, NULL);
  if (*version != FORMAT_VERSION || !g_key_file_has_key (file, GROUP, "records", NULL))
    return NULL;
  for (GStrv key = self->keys; *key != NULL; key++)
    {
      g_autoptr (GSettingsSchemaKey) about = g_settings_schema_get_key (self->schema, *key);
      g_autofree char *line = g_key_file_get_string (file, GROUP, *key, NULL);
      g_autoptr (GVariant) value =
          line != NULL ? g_variant_parse (g_settings_schema_key_get_value_type (about), line, NULL,
                                          NULL, NULL)
                       : NULL;

      if (value != NULL)
        g_variant_dict_insert_value (values, *key, value);
      else if (g_key_file_has_key (file, GROUP, *key, NULL))
        return NULL;
    }
  return g_steal_pointer (&values);
}

static void
take_in (McSettings *self, GVariantDict *stored)
{
  for (GStrv key = self->keys; stored != NULL && *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_variant_dict_lookup_value (stored, *key, NULL);
      g_autoptr (GVariant) held = g_settings_get_value (self->values, *key);

      if (value != NULL && !g_hash_table_contains (self->unsaved, *key)
          && !g_variant_equal (value, held))
        {
          g_settings_set_value (self->values, *key, value);
          g_signal_emit (self, changed_signal, g_quark_from_string (*key), *key);
        }
    }
}

/* Returns: (transfer full) (nullable): the spare copy's values, and its text, if it is sound. */
static GVariantDict *
read_spare (McSettings *self, char **text)
{
  gsize length = 0;
  int version = 0;

  *text = mc_save_read_text (self->spare_path, &length, NULL);
  return *text != NULL ? parse (self, *text, length, &version) : NULL;
}

static void
recover (McSettings *self, const GError *damage)
{
  g_autofree char *text = NULL;
  g_autoptr (GVariantDict) spare = read_spare (self, &text);
  g_autofree char *message = g_strjoin (
      " ", damage->message,
      spare != NULL ? _ ("Your progress was restored from the spare copy.") : NULL, NULL);

  take_in (self, spare);
  if (spare != NULL && damage->code == MC_SAVE_ERROR_DAMAGED)
    mc_save_text (self->path, text, -1, NULL);
  g_signal_emit (self, trouble_signal, 0, message);
}

/* Returns: whether the file may be replaced. */
static gboolean
read_file (McSettings *self)
{
  g_autoptr (GError) error = NULL;
  gsize length = 0;
  int version = 0;
  g_autofree char *text = mc_save_read_text (self->path, &length, &error);
  g_autoptr (GVariantDict) stored = text != NULL ? parse (self, text, length, &version) : NULL;

  take_in (self, stored);
  if (version > FORMAT_VERSION)
    {
      mc_save_report_newer (self->path, &error);
      report (self, error);
      return FALSE;
    }
  if (text != NULL && stored == NULL)
    mc_save_set_aside (self->path, &error);
  if (error != NULL)
    recover (self, error);
  return error == NULL || error->code == MC_SAVE_ERROR_DAMAGED;
}

/* On a full disk the key file backend puts a cut-off file in place of the good one. So it writes
 * the spare copy, and that replaces the real file only when it is whole. */
static void
write_spare (McSettings *self)
{
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (
      self->spare_path, g_settings_schema_get_path (self->schema), GROUP);
  g_autoptr (GSettings) spare = g_settings_new_full (self->schema, backend, NULL);

  g_settings_delay (spare);
  for (GStrv key = self->keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_settings_get_value (self->values, *key);

      g_settings_set_value (spare, *key, value);
    }
  g_settings_apply (spare);
}

static gboolean
holds_our_values (McSettings *self, GVariantDict *stored)
{
  for (GStrv key = self->keys; stored != NULL && *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_variant_dict_lookup_value (stored, *key, NULL);
      g_autoptr (GVariant) held = g_settings_get_value (self->values, *key);

      if (value == NULL || !g_variant_equal (value, held))
        return FALSE;
    }
  return stored != NULL;
}

static gboolean
write_file (McSettings *self, GError **error)
{
  g_autofree char *text = NULL;

  write_spare (self);

  g_autoptr (GVariantDict) written = read_spare (self, &text);
  if (holds_our_values (self, written))
    return mc_save_text (self->path, text, -1, error);
  return mc_save_report_failure (self->path, _ ("The disk is full or the folder is read-only."),
                                 error);
}

static McLock *
take_lock (GError **error)
{
  g_autofree char *path = mc_path (MC_FOLDER_SETTINGS, "settings.lock");

  return mc_lock_take (path, TRUE, error);
}

void
mc_settings_load (McSettings *self)
{
  read_file (self);
}

GSettings *
mc_settings_values (McSettings *self)
{
  return self->values;
}

static gboolean
update_locked (McSettings *self, const char *key, McUpdateFunc update, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (McLock) lock = take_lock (&error);
  const gboolean may_write = read_file (self);
  g_autoptr (GVariant) old = g_settings_get_value (self->values, key);

  g_settings_set_value (self->values, key, update (old, data));
  g_hash_table_add (self->unsaved, (gpointer) g_intern_string (key));
  if (lock != NULL && may_write && write_file (self, &error))
    g_hash_table_remove_all (self->unsaved);
  report (self, error);
  return g_hash_table_size (self->unsaved) == 0;
}

gboolean
mc_settings_update (McSettings *self, const char *key, McUpdateFunc update, gpointer data)
{
  const gboolean saved = update_locked (self, key, update, data);

  g_signal_emit (self, changed_signal, g_quark_from_string (key), key);
  return saved;
}

static GVariant *
replace (GVariant *old, gpointer value)
{
  return value;
}

gboolean
mc_settings_set (McSettings *self, const char *key, GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);
  g_autoptr (GVariant) held = g_settings_get_value (self->values, key);

  if (g_variant_equal (owned, held) && g_hash_table_size (self->unsaved) == 0)
    return TRUE;
  return mc_settings_update (self, key, replace, owned);
}

McSettings *
mc_settings_new (GError **error)
{
  g_autofree char *folder = mc_path (MC_FOLDER_SCHEMAS, NULL);
  g_autoptr (GSettingsSchemaSource) source =
      g_settings_schema_source_new_from_directory (folder, NULL, FALSE, NULL);
  GSettingsSchema *schema =
      source != NULL ? g_settings_schema_source_lookup (source, MC_APP_ID, FALSE) : NULL;

  if (schema == NULL)
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                   _ ("The settings schema is missing. Run “glib-compile-schemas %s”."), folder);
      return NULL;
    }

  McSettings *self = g_object_new (MC_TYPE_SETTINGS, NULL);
  g_autoptr (GSettingsBackend) memory = g_memory_settings_backend_new ();

  self->schema = schema;
  self->keys = g_settings_schema_list_keys (schema);
  self->values = g_settings_new_full (schema, memory, NULL);
  g_settings_set_int (self->values, VERSION_KEY, FORMAT_VERSION);
  return self;
}

static void
mc_settings_finalize (GObject *object)
{
  McSettings *self = MC_SETTINGS (object);

  g_object_unref (self->values);
  g_settings_schema_unref (self->schema);
  g_strfreev (self->keys);
  g_hash_table_unref (self->unsaved);
  g_free (self->path);
  g_free (self->spare_path);
  G_OBJECT_CLASS (mc_settings_parent_class)->finalize (object);
}

static void
mc_settings_class_init (McSettingsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = mc_settings_finalize;
  changed_signal = g_signal_new ("changed", MC_TYPE_SETTINGS, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED,
                                 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  trouble_signal = g_signal_new ("trouble", MC_TYPE_SETTINGS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
mc_settings_init (McSettings *self)
{
  self->unsaved = g_hash_table_new (g_str_hash, g_str_equal);
  self->path = mc_path (MC_FOLDER_SETTINGS, "settings.ini");
  self->spare_path = mc_path (MC_FOLDER_SETTINGS, "settings.spare");
}
