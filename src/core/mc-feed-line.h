/* Traces back from a target: the line along which light would feed it. */
#pragma once

#include "mc-attempt.h"

/* Traces into @feed from the target at @target, against the light, in the colour that it wants. The
 * line keeps to known ground, and ends at a shut door or in a lamp that shines along it. */
void mc_feed_line_trace (McBeam *feed, McAttempt *attempt, McPoint target);
