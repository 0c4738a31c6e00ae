/* Makes a pack's booklet, on paper or as a PDF. */
#pragma once

#include "mc-pack-draft.h"

#include <gtk/gtk.h>

void mc_pack_print (GtkWidget *page, McPackDraft *pack);
