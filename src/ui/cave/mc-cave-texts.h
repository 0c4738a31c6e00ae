/* What the Endless Cave says to the player. Every result is translated plain text, and
 * (transfer full) unless it is const. */
#pragma once

#include "mc-goals.h"

/* Such as "3 beacons", "1 crystal" and "Farthest: 2". */
char *mc_cave_text_for_beacons (const McWorldTotals *totals);
char *mc_cave_text_for_crystals (const McWorldTotals *totals);
char *mc_cave_text_for_farthest (const McWorldTotals *totals);

/* A name or a seed, with a space for each control character and line break. */
char *mc_cave_text_on_one_line (const char *text);

/* The way from the lamp to @hall, for those who cannot see the compass's needle. */
char *mc_cave_text_for_compass (McChunkId lamp, McChunkId hall);

/* Returns: (nullable): about the beacon or crystal at @at, or NULL if the cave shows none there. */
char *mc_cave_text_for_cell (McJourney *journey, McPoint at);

/* What the map says while @at is chosen, which may be MC_NOWHERE. */
char *mc_cave_text_for_map (McJourney *journey, McPoint at);

/* Returns: (nullable): NULL for a step that the hint card has words for. */
const char *mc_cave_text_for_advice (McAdvice advice);

const char *mc_cave_text_for_arrival (McClimate biome);
char *mc_cave_text_for_event (const McWorldEvent *event, const McWorldTotals *totals);

/* What crystals have earned, and what the next ones will. */
char *mc_cave_text_for_glow (const McWorldTotals *totals);

/* Returns: (nullable): the next thing to learn or to do, or NULL if the player needs no telling. */
char *mc_cave_text_for_coaching (McJourney *journey);
