/* What the light has passed on its way from the lamp to one cell. Other branches do not count. */
#pragma once

#include "mc-attempt.h"

/* @end is a place on the beam of @attempt. Light may pass a cell twice, but that counts once. */
int mc_light_way_count_pieces (McAttempt *attempt, const McBeamCursor *end);

/* Returns: (transfer full): an McPoint for each blasted cell that undo could still close. */
GArray *mc_light_way_list_blasts (McAttempt *attempt, const McBeamCursor *end);
