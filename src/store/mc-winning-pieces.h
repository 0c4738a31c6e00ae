/* The pieces of the best win on each grid of a pack, for the level's card. They are kept in the
 * settings under the grid's hash, so they follow a level wherever it is moved. */
#pragma once

#include "mc-attempt.h"
#include "mc-level-entry.h"
#include "mc-settings.h"

/* Keeps the pieces that the beam of the won @attempt touches, unless an earlier win took fewer.
 * They are written together with the record, which must be added next. */
void mc_winning_pieces_add (McSettings *settings, const McLevelEntry *entry, McAttempt *attempt);

/* Returns: (transfer full) (nullable): the level's grid with those pieces in it. */
McGrid *mc_winning_pieces_find (McSettings *settings, const McLevelEntry *entry);
