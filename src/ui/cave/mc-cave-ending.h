/* The finale of a world, once its Source is lit. Its button activates "cave.back". */
#pragma once

#include "mc-journey.h"

#include <gtk/gtk.h>

#define MC_TYPE_CAVE_ENDING (mc_cave_ending_get_type ())
G_DECLARE_FINAL_TYPE (McCaveEnding, mc_cave_ending, MC, CAVE_ENDING, GtkWidget)

/* Plays it from the start, with @journey as it is now. */
void mc_cave_ending_show (McCaveEnding *self, McJourney *journey);
