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
