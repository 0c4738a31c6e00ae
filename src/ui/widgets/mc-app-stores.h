/* The stores that every page shares. */
#pragma once

#include "mc-attempt-store.h"
#include "mc-library.h"

typedef struct
{
  McSettings *settings;
  McAttemptStore *attempts;
  McLibrary *library;
} McAppStores;

/* For the application, which owns @stores. */
void mc_app_set_stores (const McAppStores *stores);

/* All (transfer none). */
McSettings *mc_app_settings (void);
McAttemptStore *mc_app_attempts (void);
McLibrary *mc_app_library (void);

/* Waits until settings, records and attempts are written. */
gboolean mc_app_save_progress (GError **error);

/* Saves, and returns whether a record or an attempt is still not on disk. Preferences and the
 * current level do not count. @error is set by any write that fails. */
gboolean mc_app_has_unsaved_progress (GError **error);
