/* Both estimates of difficulty along a pack, as two lines on a logarithmic scale.
 *
 * Signal "chosen" (int index): a level has been clicked. */
#pragma once

#include "mc-pack-rater.h"

#include <gtk/gtk.h>

#define MC_TYPE_PACK_CURVE (mc_pack_curve_get_type ())
G_DECLARE_FINAL_TYPE (McPackCurve, mc_pack_curve, MC, PACK_CURVE, GtkDrawingArea)

/* Borrows @listing (nullable) and @rater until the next call. @marked is an index, or -1. */
void mc_pack_curve_show (McPackCurve *self, McPackListing *listing, McPackRater *rater, int marked);
