/* Hints in the Endless Cave, which lead to whatever the player has picked. */
#pragma once

#include "mc-journey.h"
#include "mc-play-view.h"

/* Borrows the view and the journey. */
typedef struct
{
  McPlayView *view;
  McJourney *journey;
  McPoint picked; /* or MC_NOWHERE */
  gboolean has_explained;
} McCaveHints;

/* Answers a click on an unlit beacon or a crystal. */
void mc_cave_hints_pick (McCaveHints *self, McPoint at);

/* Shows the next step. If nothing is picked, it picks for the player. */
void mc_cave_hints_show_step (McCaveHints *self);

/* Appends the McMark that shows what is picked. */
void mc_cave_hints_add_mark (const McCaveHints *self, GArray *marks);
