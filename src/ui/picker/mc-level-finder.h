/* The search field and the difficulty filter.
 *
 * Signal "changed" (no arguments): either has a new value.
 * Signal "chosen" (no arguments): Enter was pressed in the field. */
#pragma once

#include <gtk/gtk.h>

#define MC_TYPE_LEVEL_FINDER (mc_level_finder_get_type ())
G_DECLARE_FINAL_TYPE (McLevelFinder, mc_level_finder, MC, LEVEL_FINDER, GtkBox)

/* Shows or hides the field, which it empties. The filter of a @compact finder goes with it. */
void mc_level_finder_set_state (McLevelFinder *self, gboolean is_searching, gboolean compact);

/* Hands the field the key that @keys is handling. */
void mc_level_finder_type (McLevelFinder *self, GtkEventControllerKey *keys);

const char *mc_level_finder_get_search (McLevelFinder *self);

/* A McDifficulty, or MC_ANY_DIFFICULTY. */
int mc_level_finder_get_difficulty (McLevelFinder *self);
void mc_level_finder_set_difficulty (McLevelFinder *self, int difficulty);
