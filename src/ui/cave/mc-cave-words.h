/* What the Endless Cave says to the player. Every result is translated plain text, and
 * (transfer full) unless it is const.
 */
#pragma once

#include "mc-journey.h"

/* Such as "3 beacons", "1 crystal" and "Farthest: 2". */
char *mc_words_for_beacons (const McTally *tally);
char *mc_words_for_crystals (const McTally *tally);
char *mc_words_for_farthest (const McTally *tally);

/* A name or a seed, with a space for each control character. */
char *mc_words_on_one_line (const char *text);

/* The way from the lamp to @hall, for those who cannot see the compass's needle. */
char *mc_words_for_compass (McChunkId lamp, McChunkId hall);

/* What the player knows of the beacon at @at, which may also be a place in the dark. */
char *mc_words_for_beacon (McJourney *journey, McPoint at);

const char *mc_words_for_arrival (McClimate biome);

/* How to get the crystal at @at in the active window. */
const char *mc_words_for_crystal (McJourney *journey, McPoint at);

char *mc_words_for_feat (const McFeat *feat, const McTally *tally);

/* What crystals have earned, and what the next ones will. */
char *mc_words_for_glow (const McTally *tally);

/* Returns: (nullable): the next thing to learn or to do, or NULL if the player needs no telling. */
char *mc_words_for_coaching (McJourney *journey);
