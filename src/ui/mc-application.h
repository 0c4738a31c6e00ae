/* The running game: one instance, one window, and the stores that every page shares. */
#pragma once

#include "mc-attempt-store.h"
#include "mc-library.h"

#include <gtk/gtk.h>

#define MC_TYPE_APPLICATION (mc_application_get_type ())
G_DECLARE_FINAL_TYPE (McApplication, mc_application, MC, APPLICATION, GtkApplication)

/* Sets up the language and the renderer, so call it before anything else of GTK.
 * Returns: (transfer full) (nullable) */
McApplication *mc_application_new (GError **error);

/* Those of the default application. All (transfer none). */
McSettings *mc_app_settings (void);
McAttemptStore *mc_app_attempts (void);
McLibrary *mc_app_library (void);

/* Waits until settings, records and attempts are written. */
gboolean mc_app_save_progress (GError **error);
