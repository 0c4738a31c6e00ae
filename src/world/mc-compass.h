/* Where the compass leads, and which hop brings the lamp nearer to it. */
#pragma once

#include "mc-journey.h"

/* The place that the player chose, or else mc_compass_find_next_stop(). */
McPlace mc_compass_get_place (McJourney *journey);

/* The hall of the next tool, then the Source, and after that or in a cave without rooms the nearest
 * unsolved hall. Returns: a place of no kind if none is within two districts. */
McPlace mc_compass_find_next_stop (McJourney *journey);

/* Returns: the beacon, lit or within the pouch's reach, that is nearest to the compass's place; of
 * equals, the easiest. MC_NOWHERE if the lamp is there, or the compass leads nowhere. */
McPoint mc_compass_choose_hop (McJourney *journey);
