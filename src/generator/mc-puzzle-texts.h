/* Chooses texts that are true of a generated puzzle. */
#pragma once

#include "mc-level.h"
#include "mc-random.h"

/* Sets the name, description and hint of @level, which has one best solution and no unused
 * piece. */
void mc_puzzle_texts_write (McLevel *level, McRandom *random);
