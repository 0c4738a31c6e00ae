/* The sentences for coloured, branching light. They take no account of the fog; mc-narrator.h does.
 * Every result is (transfer full). */
#pragma once

#include "mc-attempt.h"

/* Whether @attempt is at a level that needs these words. */
gboolean mc_spectrum_is_in_play (McAttempt *attempt);

/* Returns: (nullable): what the goal at @at wants and gets, or how a bat, switch or door is. */
char *mc_spectrum_say_state (McAttempt *attempt, McPoint at);

/* "Red light comes in going up." */
char *mc_spectrum_say_ray (McDirection direction, McLightColor color);

/* Where the light ends, which doors are open, and how many goals are content. */
char *mc_spectrum_say_light (McAttempt *attempt);

int mc_spectrum_count_bats (const McGrid *grid);

/* How many lamps, targets, crystals and bats there are. */
char *mc_spectrum_say_counts (const McGrid *grid);

/* Returns: (transfer none): what to say while light crosses a target that points in @direction. */
const char *mc_say_way_in (McDirection direction, gboolean is_beacon);

/* A sentence for each reason why the level is not won. The first @n_faults are about light that
 * does harm; the others are about goals that get none. What the board marks with "!"
 * comes first: woken bats, then goals that get a colour they do not want. */
GPtrArray *mc_spectrum_list_obstacles (McAttempt *attempt, guint *n_faults);
