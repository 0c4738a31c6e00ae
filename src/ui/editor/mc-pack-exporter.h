/* Writes a pack's zip. It asks first if the pack needs a title, or has levels that do not play. */
#pragma once

#include "mc-pack-draft.h"

#include <gtk/gtk.h>

void mc_pack_export (GtkWidget *page, McPackDraft *pack);

/* Returns: (transfer full): a sentence about the levels of @listing that cannot be played. */
char *mc_pack_describe_unplayable (const McPackListing *listing);
