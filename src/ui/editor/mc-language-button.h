/* A button that opens a list of the world's languages by name, with a search field.
 *
 * Property "label": the button's text.
 * Signal "chosen" (const char *code): after the list has closed. */
#pragma once

#include <gtk/gtk.h>

#define MC_TYPE_LANGUAGE_BUTTON (mc_language_button_get_type ())
G_DECLARE_FINAL_TYPE (McLanguageButton, mc_language_button, MC, LANGUAGE_BUTTON, GtkBox)
