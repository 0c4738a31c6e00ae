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

/* Returns: (nullable): about the beacon, crystal, room or silhouette at @at, or NULL if the cave
 * shows none there. */
char *mc_cave_text_for_cell (McJourney *journey, McPoint at);

/* Returns: (nullable): about the room that covers @at, or NULL if the player sees none there. */
char *mc_cave_text_for_room_at (McJourney *journey, McPoint at);

/* Returns: (nullable): NULL for a step that the hint card has words for. */
const char *mc_cave_text_for_advice (McAdvice advice);

/* What crystals have earned, and what the next ones will. */
char *mc_cave_text_for_glow (const McWorldTotals *totals);
