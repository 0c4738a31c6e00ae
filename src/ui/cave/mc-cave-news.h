/* What the Endless Cave tells the player by itself. Every result is translated plain text, and
 * (transfer full). */
#pragma once

#include "mc-goals.h"

/* Returns: (nullable): what is new about the lamp's place after the chunk @before. @greeted has
 * a bit for each McClimate that needs no more telling of, and may gain one. */
char *mc_cave_news_of_arrival (McJourney *journey, McChunkId before, guint *greeted);

char *mc_cave_news_of_event (const McWorldEvent *event, const McWorldTotals *totals);

/* Returns: (nullable): the next thing to learn or to do, or NULL if the player needs no telling. */
char *mc_cave_news_coach (McJourney *journey);

/* The task in the room being played, and the rule of its rarest piece. */
char *mc_cave_news_coach_in_room (McJourney *journey);
