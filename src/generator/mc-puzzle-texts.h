/* Chooses texts that are true of a generated puzzle. */
#pragma once

#include "mc-level.h"
#include "mc-puzzle.h"

/* Sets the name, description and hint of @level, which is made of @puzzle and has no unused
 * piece. A description holds for what the start shows, and only a hint tells of the way. */
void mc_puzzle_texts_write (McLevel *level, McPuzzle *puzzle);

/* The same for the Spectrum. */
void mc_puzzle_texts_write_spectrum (McLevel *level, McPuzzle *puzzle);
