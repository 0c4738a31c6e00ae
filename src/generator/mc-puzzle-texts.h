/* Chooses texts that are true of a generated puzzle. */
#pragma once

#include "mc-level.h"
#include "mc-spectrum-puzzle.h"

/* Sets the name, description and hint of @level, which has one best solution and no unused
 * piece. */
void mc_puzzle_texts_write (McLevel *level, McRandom *random);

/* The same for a @level that is made of @puzzle. */
void mc_puzzle_texts_write_spectrum (McLevel *level, McSpectrumPuzzle *puzzle,
                                     gboolean needs_foresight);
