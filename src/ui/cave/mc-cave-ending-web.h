/* The ending's picture: the whole web of a journey, with white light running through it from the
 * Source. */
#pragma once

#include "mc-chart.h"

#include <gtk/gtk.h>

#define MC_TYPE_CAVE_ENDING_WEB (mc_cave_ending_web_get_type ())
G_DECLARE_FINAL_TYPE (McCaveEndingWeb, mc_cave_ending_web, MC, CAVE_ENDING_WEB, GtkWidget)

/* Starts the light. Returns: (transfer none): the chart that it shows. */
const McChart *mc_cave_ending_web_show (McCaveEndingWeb *self, McJourney *journey);

gboolean mc_cave_ending_web_is_moving (McCaveEndingWeb *self);
