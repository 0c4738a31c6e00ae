/* Preferences and progress: GSettings in memory, kept in a key file because dconf loses writes
 * silently where there is no session bus.
 *
 * A change takes effect at once and is written in the background. The writer reads the file again
 * and applies the change to that, so it never erases what another running copy has stored. A change
 * that could not be written is tried again with the next one.
 *
 * Signal "changed" (const char *key), detailed by the key. Just before it, any object data under
 * the key's name is dropped, so that is the place to keep what is derived from a value. */
#pragma once

#include <gio/gio.h>

#define MC_TYPE_SETTINGS (mc_settings_get_type ())
G_DECLARE_FINAL_TYPE (McSettings, mc_settings, MC, SETTINGS, GObject)

/* Holds the defaults until mc_settings_load().
 * Returns: (transfer full) (nullable): NULL if the schema is not installed. */
McSettings *mc_settings_new (GError **error);
void mc_settings_load (McSettings *self);

/* For reading only. Returns: (transfer none) */
GSettings *mc_settings_values (McSettings *self);

/* @value may be floating. */
void mc_settings_set (McSettings *self, const char *key, GVariant *value);

/* @error is NULL if the change has reached the disk. */
typedef void (*McSavedFunc) (const GError *error, gpointer data);

typedef struct
{
  const char *key; /* static */
  /* Returns: (transfer floating): the value that follows @old. It runs in any thread, and maybe on
   * its own result, which it must then leave as it is. */
  GVariant *(*apply) (GVariant *old, GVariant *argument);
  GVariant *argument; /* (nullable) (transfer floating) */
  gboolean is_undone_if_unsaved;
  McSavedFunc on_saved; /* (nullable): called once, after the first try */
  gpointer data;
  gboolean is_written_with_next; /* so that both reach the disk, or neither */
} McSettingsChange;

void mc_settings_change (McSettings *self, McSettingsChange change);

/* Waits until every change is written; see mc_write_queue_flush(). */
gboolean mc_settings_flush (McSettings *self, GError **error);
