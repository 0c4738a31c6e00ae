/* Moves the lamp on the player's word: asks first where work would be undone, and flies it there.
 */
#pragma once

#include "mc-cave-scenery.h"
#include "mc-play-view.h"

/* Borrows the first three. The rest start as zeros. */
typedef struct
{
  McPlayView *view;
  McJourney *journey;
  McCaveScenery *scenery;

  gboolean has_just_lit; /* a beacon, with the latest move */
  McChunkId destination;
  gboolean finds_dark_room;
  gint64 arrival_time;
  guint dawn_tick;
} McCaveTravel;

/* To the lit beacon at @at. */
void mc_cave_travel_start (McCaveTravel *self, McPoint at);

/* The second half of a double click lands on whatever the moving view has brought there. */
gboolean mc_cave_travel_has_just_arrived (McCaveTravel *self);

/* Call once the view shows the new attempt. */
void mc_cave_travel_show_flight (McCaveTravel *self, McChunkId from);
