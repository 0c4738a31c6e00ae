/* Chooses one of the user's packs, or the title of a new one. */
#pragma once

#include <gtk/gtk.h>

#define MC_TYPE_PACK_CHOOSER (mc_pack_chooser_get_type ())
G_DECLARE_FINAL_TYPE (McPackChooser, mc_pack_chooser, MC, PACK_CHOOSER, GtkBox)

/* Both folders are nullable. Returns: (transfer floating): with the pack in @chosen chosen, if it
 * is the user's, and without the one in @omitted. */
McPackChooser *mc_pack_chooser_new (const char *chosen, const char *omitted);

/* Starts the new pack, if that is the choice. Returns: (transfer full) (nullable): the folder. */
char *mc_pack_chooser_finish (McPackChooser *self, GError **error);
