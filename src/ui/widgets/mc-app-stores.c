#include "mc-app-stores.h"

static const McAppStores *shared;

void
mc_app_set_stores (const McAppStores *stores)
{
  shared = stores;
}

McSettings *
mc_app_settings (void)
{
  return shared->settings;
}

McAttemptStore *
mc_app_attempts (void)
{
  return shared->attempts;
}

McLibrary *
mc_app_library (void)
{
  return shared->library;
}

/* In this order, since a record that is written lets its attempt go. */
gboolean
mc_app_save_progress (GError **error)
{
  const gboolean has_settings = mc_settings_flush (mc_app_settings (), error);

  return mc_attempt_store_flush (mc_app_attempts (), has_settings ? error : NULL) && has_settings;
}

/* Whether the next run would find the records that this one has. */
static gboolean
are_records_on_disk (void)
{
  g_autoptr (McSettings) on_disk = mc_settings_new (NULL);

  if (on_disk == NULL)
    return FALSE;
  mc_settings_load (on_disk);

  g_autoptr (GVariant) stored = g_settings_get_value (mc_settings_values (on_disk), "records");
  g_autoptr (GVariant) held =
      g_settings_get_value (mc_settings_values (mc_app_settings ()), "records");
  return g_variant_equal (stored, held);
}

gboolean
mc_app_has_unsaved_progress (GError **error)
{
  return !mc_app_save_progress (error)
         && (!are_records_on_disk () || !mc_attempt_store_flush (mc_app_attempts (), NULL));
}
