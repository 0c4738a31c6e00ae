/* How good a Spectrum puzzle is. */
#pragma once

#include "mc-puzzle.h"

/* Returns: more than 0, and the more the better the solution uses the cave. */
int mc_spectrum_rate (McPuzzle *puzzle);
