/* What there is to aim for in the open cave, and the next step towards it. */
#pragma once

#include "mc-journey-lookup.h"

/* Returns: whether there is something to aim for at @at: a beacon of the window that is unlit or
 * shows a par, a crystal, or a crystal of the open hall where the lamp stands. @at may be
 * MC_NOWHERE. */
gboolean mc_journey_goal_at (McJourney *journey, McPoint at, McGoal *goal);

/* Returns: whether the lamp stands in an open hall that is still unsolved. */
gboolean mc_journey_hall_goal (McJourney *journey, McGoal *goal);

/* Returns: the unlit beacon with the lowest par, or MC_NOWHERE. */
McPoint mc_journey_find_easiest_beacon (McJourney *journey);

McAdvice mc_journey_advise (McJourney *journey, McGoal goal);

/* Returns: a fixed mirror of the room being played that must be turned, or MC_NOWHERE. */
McPoint mc_journey_find_wrong_ice (McJourney *journey);
