/* Preferences and progress, in GSettings on a key file: dconf loses writes silently where there is
 * no session bus. Values that cannot be stored still hold until the program ends.
 *
 * Signal "changed" (const char *key), detailed by the key. Its handlers must not set anything.
 * Signal "trouble" (const char *message): something that the user must be told. */
#pragma once

#include <gio/gio.h>

#define MC_TYPE_SETTINGS (mc_settings_get_type ())
G_DECLARE_FINAL_TYPE (McSettings, mc_settings, MC, SETTINGS, GObject)

/* Holds the defaults until mc_settings_load(), so that "trouble" can be connected first.
 * Returns: (transfer full) (nullable): NULL if the schema is not installed. */
McSettings *mc_settings_new (GError **error);
void mc_settings_load (McSettings *self);

/* For reading only. Returns: (transfer none) */
GSettings *mc_settings_values (McSettings *self);

/* Stores @value, which may be floating. Returns: whether it reached the disk. */
gboolean mc_settings_set (McSettings *self, const char *key, GVariant *value);

/* Returns: (transfer floating): the value that follows @old. */
typedef GVariant *(*McUpdateFunc) (GVariant *old, gpointer data);

/* Like mc_settings_set(), but builds on what is stored now, which another running copy may have
 * changed. */
gboolean mc_settings_update (McSettings *self, const char *key, McUpdateFunc update, gpointer data);
