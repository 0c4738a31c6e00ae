/* Hints in the Endless Cave, which follow the compass unless the player has picked something. */
#pragma once

#include "mc-journey.h"
#include "mc-play-view.h"

/* Borrows the view and the journey. */
typedef struct
{
  McPlayView *view;
  McJourney *journey;
  McPoint picked; /* or MC_NOWHERE */
  McPoint aim;    /* of the latest hint, or what was picked since */
  gboolean has_explained;
} McCaveHints;

/* Answers a click on an unlit beacon or a crystal. */
void mc_cave_hints_pick (McCaveHints *self, McPoint at);

/* Shows the next step. */
void mc_cave_hints_show_step (McCaveHints *self);

/* Appends the McMark that shows where hints lead. */
void mc_cave_hints_add_mark (const McCaveHints *self, GArray *marks);
