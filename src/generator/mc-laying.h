/* Lays the pieces of a solution on its light, one by one. */
#pragma once

#include "mc-spectrum-builder.h"

/* Returns: any free cell that the light crosses, or MC_NOWHERE. */
McPoint mc_laying_pick_lit_floor (const McPuzzle *self);

/* Whether @color has more than one primary. */
gboolean mc_laying_is_mixed (McLightColor color);

/* Adds @piece to the solution if it is the player's and otherwise to the cave, and traces. */
void mc_laying_put (McPuzzle *self, McPlacement piece);

/* Undoes the last mc_laying_put(), but does not trace. */
void mc_laying_take_back (McPuzzle *self, McPlacement piece);

/* Puts @cell on the best of a few places on the light, and a portal's twin away from it.
 * Returns: FALSE if none will do. */
gboolean mc_laying_add_on_light (McPuzzle *self, const McSpectrumSpec *spec, McCell cell);
