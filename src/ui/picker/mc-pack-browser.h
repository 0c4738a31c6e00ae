/* A tab for each pack, the difficulty filter, and the cards of the chosen pack. */
#pragma once

#include <gtk/gtk.h>

#define MC_TYPE_PACK_BROWSER (mc_pack_browser_get_type ())
G_DECLARE_FINAL_TYPE (McPackBrowser, mc_pack_browser, MC, PACK_BROWSER, GtkBox)

/* Shows everything anew, with the level @key (nullable) marked. Its pack is chosen unless one has
 * been chosen already. */
void mc_pack_browser_set_current (McPackBrowser *self, const char *key);

void mc_pack_browser_choose (McPackBrowser *self, const char *pack_key);

/* Before it is shown: makes it open on that pack, and on that level's card (nullable). */
void mc_pack_browser_return_to (McPackBrowser *self, const char *pack_key, const char *level_key);

/* Chooses the same pack and filter as @other. */
void mc_pack_browser_copy_choices (McPackBrowser *self, McPackBrowser *other);
