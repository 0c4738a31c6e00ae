/* Finds the goals of a journey: beacons, crystals and great halls. */
#pragma once

#include "mc-journey.h"

/* Returns: whether there is something to aim for at @at: an unlit beacon of the window, a crystal
 * in a pocket, or a crystal of the great hall where the lamp stands. @at may be MC_NOWHERE. */
gboolean mc_journey_goal_at (McJourney *self, McPoint at, McGoal *goal);

/* Returns: whether the lamp stands in a great hall that is still unsolved. */
gboolean mc_journey_hall_goal (McJourney *self, McGoal *goal);

/* Returns: a crystal of that hall, else the beacon with the lowest par, else MC_NOWHERE. */
McPoint mc_journey_suggest_goal (McJourney *self);

/* The nearest great hall that is still unsolved. Returns: FALSE if none is within two districts. */
gboolean mc_journey_find_hall (McJourney *self, McChunkId *hall);

gboolean mc_journey_is_solved_hall (McJourney *self, McChunkId id);
