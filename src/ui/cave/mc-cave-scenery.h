/* All that shows of a journey besides the attempt being played: the remembered cave, the routes
 * that glow, the rooms with their standing beams, and the landmarks in the dark. It loads a chunk
 * when that is first painted, in place of one that the view has left far behind. */
#pragma once

#include "mc-journey.h"
#include "mc-scene.h"

typedef struct _McCaveScenery McCaveScenery;

/* Borrows @journey. Returns: (transfer full) */
McCaveScenery *mc_cave_scenery_new (McJourney *journey);
void mc_cave_scenery_free (McCaveScenery *self);

/* Surrounds @scene, whose grid is the room's while the player is inside, and else the window's. */
void mc_cave_scenery_surround (McCaveScenery *self, McScene *scene);

/* Call when a beacon is lit, the lamp has moved, or the player has changed rooms. */
void mc_cave_scenery_refresh (McCaveScenery *self);

/* How far the light has spread through the room of the lamp's chunk, from 0 to 1. */
void mc_cave_scenery_set_dawn (McCaveScenery *self, double share);
