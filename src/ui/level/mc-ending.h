/* The end of a chapter or a pack: its picture, its figures, and the ways on. Its buttons use the
 * actions of the level's page. */
#pragma once

#include "mc-milestone.h"

#include <gtk/gtk.h>

#define MC_TYPE_ENDING (mc_ending_get_type ())
G_DECLARE_FINAL_TYPE (McEnding, mc_ending, MC, ENDING, GtkBox)

/* @next, the level to go on with, and @news are nullable. Returns: (transfer floating) */
GtkWidget *mc_ending_new (const McMilestone *milestone, const McLevelEntry *next, const char *news);
