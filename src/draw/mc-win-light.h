/* The light of a win. It surges back along the beam from the targets, runs out through the
 * passages in the beam's colours, seeps into the rock, and leaves the whole cave lit. */
#pragma once

#include "mc-visibility.h"

/* Returns: (transfer full): when the light gets to each cell of @scene. Free it with g_free(). */
McWinLight *mc_win_light_new (const McScene *scene);

/* After this many seconds nothing changes. */
double mc_win_light_get_duration (const McWinLight *self);

/* Returns: a spot with only the shine, hue and glint that cell @index has after @seconds. It is
 * dark until the light arrives. */
McSeenCell mc_win_light_get_spot (const McWinLight *self, int index, double seconds);
