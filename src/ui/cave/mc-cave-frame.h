/* What a fitted view of the Endless Cave shows. */
#pragma once

#include "mc-journey.h"
#include "mc-scene.h"

/* Gives @scene its frame: the room being played, or else the lamp with its nearest choices. */
void mc_cave_frame_scene (McJourney *journey, McScene *scene);
