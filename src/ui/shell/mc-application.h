/* The running game: one instance, one window, and the stores that every page shares. */
#pragma once

#include <gtk/gtk.h>

#define MC_TYPE_APPLICATION (mc_application_get_type ())
G_DECLARE_FINAL_TYPE (McApplication, mc_application, MC, APPLICATION, GtkApplication)

/* Sets up the language and the renderer, so call it before anything else of GTK.
 * Returns: (transfer full) (nullable) */
McApplication *mc_application_new (GError **error);

/* The same for trying the `.po` file at @path, apart from any other running copy. */
McApplication *mc_application_new_for_translation (const char *path, GError **error);
