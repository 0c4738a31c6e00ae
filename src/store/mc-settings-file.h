/* `settings.ini` and its spare copy: a key file with the value of each key of the schema. Safe in
 * threads. */
#pragma once

#include <gio/gio.h>

/* Puts the stored values into @values. A file that is missing or damaged is restored from the
 * spare, which goes to mc_trouble_report(). Returns: whether the file may be replaced. */
gboolean mc_settings_file_read (GSettingsSchema *schema, GVariantDict *values, GError **error);

gboolean mc_settings_file_write (GSettingsSchema *schema, GVariantDict *values, GError **error);
