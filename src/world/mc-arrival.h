/* What happens to the active window when the lamp comes to a beacon. */
#pragma once

#include "mc-active-window.h"

/* Marks in @seen the cells within @glow of the lamp, and all of a great hall that it stands in.
 * Then turns the lamp of @ground to where its beam finds the most that is still unseen. */
void mc_arrive (McGrid *ground, guint8 *seen, int glow, gboolean in_hall);
