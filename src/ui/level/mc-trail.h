/* A picture of finished levels: one beam winds through them all, each a star that is hollow
 * until it is earned. The beam sets out when the picture appears. */
#pragma once

#include "mc-milestone.h"

#include <gtk/gtk.h>

/* More would be specks. */
#define MC_TRAIL_MAX_LEVELS 200

#define MC_TYPE_TRAIL (mc_trail_get_type ())
G_DECLARE_FINAL_TYPE (McTrail, mc_trail, MC, TRAIL, GtkDrawingArea)

void mc_trail_show (McTrail *self, const McMilestone *milestone);
