/* The packs' tabs, the search and filter, and the cards of the chosen pack. */
#pragma once

#include <gtk/gtk.h>

#define MC_TYPE_PACK_BROWSER (mc_pack_browser_get_type ())
G_DECLARE_FINAL_TYPE (McPackBrowser, mc_pack_browser, MC, PACK_BROWSER, GtkBox)

/* Once it is in the window: makes it open at the place that mc_picker_place_load() gives. */
void mc_pack_browser_return_to (McPackBrowser *self, const char *pack_key, const char *level_key);

/* Follows the library, with the level @current (nullable) marked. With @is_progress_new, every card
 * is looked up again. */
void mc_pack_browser_update (McPackBrowser *self, const char *current, gboolean is_progress_new);

void mc_pack_browser_set_compact (McPackBrowser *self, gboolean compact);

/* For a key that nothing else on the page wants. Returns: whether it went to the search. */
gboolean mc_pack_browser_press_key (McPackBrowser *self, GtkEventControllerKey *keys);

void mc_pack_browser_copy_filter (McPackBrowser *self, McPackBrowser *other);
