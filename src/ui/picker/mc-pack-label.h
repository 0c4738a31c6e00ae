/* A pack's title and progress, as on a tab. */
#pragma once

#include "mc-pack-summary.h"

#include <gtk/gtk.h>

#define MC_TYPE_PACK_LABEL (mc_pack_label_get_type ())
G_DECLARE_FINAL_TYPE (McPackLabel, mc_pack_label, MC, PACK_LABEL, GtkBox)

/* @pack is as in mc-pack-summary.h. @control, which holds the label, is named after it too. */
void mc_pack_label_set (McPackLabel *self, McPack *pack, gboolean shows_author, GtkWidget *control);
