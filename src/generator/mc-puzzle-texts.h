/* Words for a fresh puzzle, chosen by what it really holds. */
#pragma once

#include "mc-level.h"
#include "mc-random.h"

/* Gives @level, which has one best solution and no idle piece, a name, a description and a hint. */
void mc_puzzle_texts_write (McLevel *level, McRandom *random);
