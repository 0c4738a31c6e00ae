/* The end of a chapter or a pack: its picture, its figures, and the ways on. */
#pragma once

#include "mc-milestone.h"

#include <gtk/gtk.h>

#define MC_TYPE_ENDING (mc_ending_get_type ())
G_DECLARE_FINAL_TYPE (McEnding, mc_ending, MC, ENDING, GtkBox)

/* @news is nullable. Returns: (transfer floating) */
GtkWidget *mc_ending_new (const McMilestone *milestone, const char *news);
