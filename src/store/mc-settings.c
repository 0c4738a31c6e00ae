#include "mc-settings.h"

#include "mc-lock.h"
#include "mc-paths.h"
#include "mc-settings-file.h"
#include "mc-trouble.h"
#include "mc-write-queue.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>

struct _McSettings
{
  GObject parent_instance;
  GSettingsSchema *schema;
  GStrv keys;
  GVariant *stored;  /* what the file held when it was last read or written */
  GArray *unsaved;   /* McSettingsChange, oldest first */
  GSettings *values; /* `stored` with `unsaved` applied */
  McWriteQueue *writes;
  gboolean is_writing;
};

G_DEFINE_FINAL_TYPE (McSettings, mc_settings, G_TYPE_OBJECT)

static guint changed_signal;

/* One write. The changes' arguments belong to `unsaved`, which keeps them until it has finished. */
typedef struct
{
  McSettings *settings;
  GVariant *stored;
  GArray *changes;
} Job;

static void
apply_changes (GVariantDict *values, const GArray *changes)
{
  for (guint i = 0; i < changes->len; i++)
    {
      const McSettingsChange *change = &g_array_index (changes, McSettingsChange, i);
      g_autoptr (GVariant) old = g_variant_dict_lookup_value (values, change->key, NULL);

      g_variant_dict_insert_value (values, change->key, change->apply (old, change->argument));
    }
}

static void
set_value (McSettings *self, const char *key, GVariant *value)
{
  g_autoptr (GVariant) fresh = g_variant_ref_sink (value);
  g_autoptr (GVariant) held = g_settings_get_value (self->values, key);

  if (g_variant_equal (fresh, held))
    return;
  g_object_set_data (G_OBJECT (self), key, NULL);
  g_settings_set_value (self->values, key, fresh);
  g_signal_emit (self, changed_signal, g_quark_from_string (key), key);
}

static void
update_values (McSettings *self)
{
  for (GStrv key = self->keys; *key != NULL; key++)
    {
      /* Anew for each key, since a handler may have made another change. */
      g_autoptr (GVariantDict) values = g_variant_dict_new (self->stored);

      apply_changes (values, self->unsaved);

      g_autoptr (GVariant) value = g_variant_dict_lookup_value (values, *key, NULL);
      set_value (self, *key, value);
    }
}

static void
replace_stored (GVariant **stored, GVariantDict *values)
{
  g_clear_pointer (stored, g_variant_unref);
  *stored = g_variant_ref_sink (g_variant_dict_end (values));
}

static gboolean
write_job (gpointer data, GError **error)
{
  Job *job = data;
  g_autofree char *lock_path = mc_path (MC_FOLDER_SETTINGS, "settings.lock");
  g_autoptr (McLock) lock = mc_lock_take (lock_path, TRUE, error);
  g_autoptr (GVariantDict) values = g_variant_dict_new (job->stored);

  if (lock == NULL || !mc_settings_file_read (job->settings->schema, values, error))
    return FALSE;
  apply_changes (values, job->changes);
  if (!mc_settings_file_write (job->settings->schema, values, error))
    return FALSE;
  replace_stored (&job->stored, values);
  return TRUE;
}

/* One at a time, so that a job's changes are always the oldest ones. */
static void
start_writing (McSettings *self)
{
  if (self->is_writing)
    return;

  Job job = { self, g_variant_ref (self->stored),
              g_array_new (FALSE, FALSE, sizeof (McSettingsChange)) };
  g_array_append_vals (job.changes, self->unsaved->data, self->unsaved->len);
  self->is_writing = TRUE;
  mc_write_queue_add (self->writes, "settings", g_memdup2 (&job, sizeof job));
}

static void
finish_job (gpointer data, const GError *error)
{
  Job *job = data;
  g_autoptr (McSettings) self = g_object_ref (job->settings);
  g_autoptr (GArray) tried = g_array_copy (job->changes);
  const gboolean has_more = self->unsaved->len > tried->len;

  /* A job that has failed may be tried again, with the changes that are left. */
  for (guint i = tried->len; i-- > 0;)
    if (error == NULL || g_array_index (tried, McSettingsChange, i).is_undone_if_unsaved)
      {
        g_array_remove_index (self->unsaved, i);
        g_array_remove_index (job->changes, i);
      }
    else
      g_array_index (self->unsaved, McSettingsChange, i).on_saved =
          g_array_index (job->changes, McSettingsChange, i).on_saved = NULL;
  g_variant_unref (self->stored);
  self->stored = g_variant_ref (job->stored);
  self->is_writing = FALSE;
  if (has_more)
    start_writing (self);
  update_values (self);

  for (guint i = 0; i < tried->len; i++)
    {
      const McSettingsChange *change = &g_array_index (tried, McSettingsChange, i);

      if (change->on_saved != NULL)
        change->on_saved (error, change->data);
    }
}

static void
free_job (gpointer data)
{
  Job *job = data;

  g_variant_unref (job->stored);
  g_array_unref (job->changes);
  g_free (job);
}

void
mc_settings_change (McSettings *self, McSettingsChange change)
{
  g_autoptr (GVariant) old = g_settings_get_value (self->values, change.key);

  if (change.argument != NULL)
    g_variant_ref_sink (change.argument);
  g_array_append_val (self->unsaved, change);
  if (!change.is_written_with_next)
    start_writing (self);
  set_value (self, change.key, change.apply (old, change.argument));
}

static GVariant *
replace (GVariant *old, GVariant *value)
{
  return value;
}

void
mc_settings_set (McSettings *self, const char *key, GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);
  g_autoptr (GVariant) held = g_settings_get_value (self->values, key);

  if (!g_variant_equal (owned, held))
    mc_settings_change (self, (McSettingsChange){ g_intern_string (key), replace, owned });
}

gboolean
mc_settings_flush (McSettings *self, GError **error)
{
  return mc_write_queue_flush (self->writes, error);
}

void
mc_settings_load (McSettings *self)
{
  g_autoptr (GVariantDict) values = g_variant_dict_new (self->stored);
  g_autoptr (GError) error = NULL;

  mc_settings_file_read (self->schema, values, &error);
  mc_trouble_report (error);
  replace_stored (&self->stored, values);
  update_values (self);
}

GSettings *
mc_settings_values (McSettings *self)
{
  return self->values;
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
  g_autoptr (GVariantDict) defaults = g_variant_dict_new (NULL);

  self->schema = schema;
  self->keys = g_settings_schema_list_keys (schema);
  self->values = g_settings_new_full (schema, memory, NULL);
  for (GStrv key = self->keys; *key != NULL; key++)
    {
      g_autoptr (GVariant) value = g_settings_get_value (self->values, *key);

      g_variant_dict_insert_value (defaults, *key, value);
    }
  replace_stored (&self->stored, defaults);
  return self;
}

static void
mc_settings_dispose (GObject *object)
{
  McSettings *self = MC_SETTINGS (object);

  if (self->writes != NULL)
    mc_write_queue_free (self->writes);
  self->writes = NULL;
  G_OBJECT_CLASS (mc_settings_parent_class)->dispose (object);
}

static void
mc_settings_finalize (GObject *object)
{
  McSettings *self = MC_SETTINGS (object);

  g_object_unref (self->values);
  g_settings_schema_unref (self->schema);
  g_strfreev (self->keys);
  g_variant_unref (self->stored);
  g_array_unref (self->unsaved);
  G_OBJECT_CLASS (mc_settings_parent_class)->finalize (object);
}

static void
mc_settings_class_init (McSettingsClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = mc_settings_dispose;
  G_OBJECT_CLASS (klass)->finalize = mc_settings_finalize;
  changed_signal = g_signal_new ("changed", MC_TYPE_SETTINGS, G_SIGNAL_RUN_LAST | G_SIGNAL_DETAILED,
                                 0, NULL, NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
clear_change (gpointer change)
{
  g_clear_pointer (&((McSettingsChange *) change)->argument, g_variant_unref);
}

static void
mc_settings_init (McSettings *self)
{
  static const McWriteSteps steps = { write_job, finish_job, free_job };

  self->unsaved = g_array_new (FALSE, FALSE, sizeof (McSettingsChange));
  g_array_set_clear_func (self->unsaved, clear_change);
  self->writes = mc_write_queue_new (&steps);
}
