/* Short notices that float over the page. */
#pragma once

#include <gtk/gtk.h>

#define MC_TYPE_TOASTS (mc_toasts_get_type ())
G_DECLARE_FINAL_TYPE (McToasts, mc_toasts, MC, TOASTS, GtkBox)

/* News goes away by itself; trouble stays until it is dismissed. */
void mc_toasts_add (McToasts *self, const char *message, gboolean is_trouble);
void mc_toasts_drop_news (McToasts *self);

/* Takes @message (nullable) away, if it shows. */
void mc_toasts_drop (McToasts *self, const char *message);
