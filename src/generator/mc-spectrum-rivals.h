/* Rules out a puzzle's rivals: the other solutions with no more pieces than its own. */
#pragma once

#include "mc-spectrum-builder.h"

/* Adds rock, water, bats and crystals. Returns: whether no rival is left, and every bat, crystal
 * and door is needed for that. */
gboolean mc_spectrum_block_rivals (McPuzzle *puzzle, const McSpectrumSpec *spec);
